import { writeFileSync } from 'node:fs'
import type { Command } from 'commander'
import type { InboxItem, MatchSummary, Needs } from '../../client/index.ts'
import {
  describeCancelled,
  describeResult,
  eventLines,
  isolate,
  listed,
  namesOf,
  titleOf,
  utcMinute,
} from '../../protocol/wording.ts'
import { examples, matchArgument, parseCount } from '../arguments.ts'
import { markRead, nextMatchDue } from '../catching-up.ts'
import { CommandError } from '../command-error.ts'
import { type Remote, shortId } from '../remote.ts'
import { safeJson } from '../terminal.ts'
import { playOnce } from './play-once.ts'

const MUTING = [
  ['mute', true, 'hide the others’ chat in a match, and be told of none of it', 'The chat is muted. Nobody is told.'],
  ['unmute', false, 'show a muted chat again', 'The chat is not muted now.'],
] as const

function describe(match: MatchSummary): string {
  const [{ game, seats, practice }, title] = [match, titleOf(match)]
  const deal = practice ? ' (practice: the host fixed the deal)' : ''
  return `${game}${deal}${title ? ` "${isolate(title)}"` : ''}, ${listed(seats.flatMap(({ name }) => name ?? []).map(isolate))}`
}

function stateOf(match: MatchSummary, needs: Needs = null): string {
  const { turn, result, seats, status } = match
  const names = namesOf(seats)
  if (result) return describeResult(result, names)
  if (needs === 'accept') return 'INVITED: join or leave'
  if (needs === 'start') return 'FULL: start it'
  if (match.cancelReason) return describeCancelled(match)
  if (!turn) return status
  const due = turn.deadline ? `, due ${utcMinute(turn.deadline)}` : ''
  return `${needs === 'move' ? 'YOUR TURN' : `${names[turn.seat]}’s turn`}${due}`
}

function inboxLine(item: InboxItem): string {
  return `${shortId(item.id)}  ${describe(item)}: ${stateOf(item, item.needs)}${item.unread ? ' [UNREAD CHAT]' : ''}`
}

export function addPlayingCommands(program: Command, remote: Remote): void {
  program
    .command('inbox')
    .description('list your matches, your turns first, with what each needs')
    .option('--all', 'those that are over too')
    .addHelpText('after', examples('inbox', 'inbox --all'))
    .action(async ({ all }: { all?: boolean }) => {
      const client = remote.player()
      const items = await client.inbox(all ? {} : { status: ['waiting', 'active'] }).all()
      const over = all || remote.isJson ? [] : (await client.inbox({ status: ['finished', 'cancelled'] }).page()).items
      items.push(...over.filter(({ unread }) => unread))
      const lines = items.map(inboxLine).join('\n') || 'No matches. Try: postcard create --help'
      remote.print(items, (await remote.pauseNotice(client)) + lines)
    })

  program
    .command('organised')
    .description('list the matches that you organise')
    .option('--all', 'those that are over too')
    .addHelpText('after', examples('organised', 'organised --all'))
    .action(async ({ all }: { all?: boolean }) => {
      const items = await remote
        .player()
        .organised(all ? {} : { status: ['waiting', 'active'] })
        .all()
      const lines = items.map((item) => `${shortId(item.id)}  ${describe(item)}: ${stateOf(item)}`)
      remote.print(items, lines.join('\n') || 'No matches. Try: postcard create --help')
    })

  program
    .command('lobby')
    .description('list public matches with an open seat')
    .argument('[game]')
    .addHelpText('after', examples('lobby', 'lobby royal-towers'))
    .action(async (game?: string) => {
      const { items } = await remote.visitor().matches.lobby(game).page()
      remote.print(items, items.map((item) => `${item.id}  ${describe(item)}`).join('\n') || 'The lobby is empty.')
    })

  program
    .command('show')
    .description('tell what has happened since your last move, and draw the match')
    .addArgument(matchArgument())
    .addHelpText('after', examples('show m_Ab3', 'show m_Ab3 --json'))
    .action(async (name: string) => remote.show(await remote.find(name)))

  program
    .command('move')
    .description('play moves, all or none')
    .addArgument(matchArgument())
    .argument('<moves...>', 'in notation, with commas between')
    .option('--expect <version>', 'only if the match is still at the version that you saw', parseCount)
    .addHelpText('after', examples('move m_Ab3 play 7h n, end', 'move m_Ab3 draw stock'))
    .action(async (name: string, words: string[], { expect }: { expect?: number }) => {
      const target = await remote.findAsPlayer(name)
      const match = await target.client.matches.get(target.id)
      const moves = words.join(' ')
      const played = await (expect === undefined
        ? playOnce(target.client, match, moves)
        : target.client.matches.play({ ...match, version: expect }, moves))
      // The drawing tells all that followed the last of these moves.
      const own = played.events.filter(({ seq }) => seq <= (played.match.you?.lastMoved ?? 0))
      await remote.show(target, played, own.map(({ text }) => `${text}\n`).join(''))
    })

  program
    .command('wait')
    .description('wait for your turn in a match; or in any, or for an invitation or a result')
    .addArgument(matchArgument().argOptional())
    .addHelpText('after', examples('wait', 'wait m_Ab3'))
    .action(async (name?: string) => {
      if (name) {
        const target = await remote.find(name)
        return remote.show(target, await target.client.matches.waitForTurn(target.id))
      }
      const client = remote.player()
      const match = await nextMatchDue(client)
      if (!match) return
      await remote.show({ client, id: match.id }, match)
      // Or the next wait would end for the same result.
      if (remote.isJson && match.status !== 'waiting' && !match.turn) await markRead(client, match.id, match.lastEvent)
    })

  program
    .command('chat')
    .description('write in a match’s chat, or read it')
    .addArgument(matchArgument())
    .argument('[words...]')
    .addHelpText('after', examples('chat m_Ab3', 'chat m_Ab3 Good luck'))
    .action(async (name: string, words: string[]) => {
      const { client, id, invite } = await remote.find(name)
      const events =
        words.length > 0
          ? (await client.matches.say(id, words.join(' '))).events
          : await client.matches.events(id, { invite }).all()
      const messages = events.filter(({ type }) => type === 'message.posted')
      const lines = messages.map((message) => `${utcMinute(message.at)}  ${eventLines(message)}`)
      remote.print(messages, lines.join('\n') || 'Nobody has written yet.')
      const newest = messages.at(-1)
      if (newest && words.length === 0) await markRead(client, id, newest.seq)
    })

  for (const [name, muted, description, news] of MUTING) {
    program
      .command(name)
      .description(description)
      .addArgument(matchArgument())
      .addHelpText('after', examples(`${name} m_Ab3`))
      .action(async (match: string) => {
        const { client, id } = await remote.findAsPlayer(match)
        remote.print(await client.matches.updateSeat(id, { muted }), news)
      })
  }

  program
    .command('record')
    .description('save the record of a match that is over')
    .addArgument(matchArgument())
    .argument('[file]', 'a new file; standard output if left out')
    .addHelpText('after', examples('record m_Ab3 match.json'))
    .action(async (name: string, file?: string) => {
      const { client, id, invite } = await remote.find(name)
      const record = safeJson(await client.matches.record(id, { invite }))
      if (!file) return console.log(record)
      try {
        writeFileSync(file, `${record}\n`, { flag: 'wx' })
      } catch (error) {
        throw new CommandError(`${file} was not written: ${error instanceof Error ? error.message : error}`)
      }
      remote.print({ file }, `Saved. Check it with: postcard verify ${file}`)
    })
}
