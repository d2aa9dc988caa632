import { writeFileSync } from 'node:fs'
import type { Command } from 'commander'
import type { InboxItem, MatchSummary } from '../../client/index.ts'
import { describeResult, listed, namesOf, utcMinute } from '../../protocol/wording.ts'
import { examples, matchArgument, parseCount } from '../arguments.ts'
import { CommandError } from '../command-error.ts'
import { type Remote, shortId } from '../remote.ts'
import { safeJson } from '../terminal.ts'

function describe({ game, title, seats }: MatchSummary): string {
  return `${game}${title ? ` "${title}"` : ''}, ${listed(seats.flatMap(({ name }) => name ?? []))}`
}

function inboxLine(item: InboxItem): string {
  const { turn, result, seats } = item
  const names = namesOf(seats)
  const due = turn?.deadline ? `, due ${utcMinute(turn.deadline)}` : ''
  const idle = item.status === 'waiting' && seats[item.seat]?.kind === 'reserved' ? 'rematch offered' : item.status
  const playing = turn ? `${item.yourTurn ? 'YOUR TURN' : `${names[turn.seat]}’s turn`}${due}` : idle
  return `${shortId(item.id)}  ${describe(item)}: ${result ? describeResult(result, names) : playing}`
}

export function addPlayingCommands(program: Command, remote: Remote): void {
  program
    .command('inbox')
    .description('list your matches, your turns first')
    .option('--all', 'those that are over too')
    .action(async ({ all }: { all?: boolean }) => {
      const items = await remote
        .player()
        .inbox(all ? {} : { status: ['waiting', 'active'] })
        .all()
      remote.print(items, items.map(inboxLine).join('\n') || 'No matches. Try: postcard create --help')
    })

  program
    .command('lobby')
    .description('list public matches with an open seat')
    .argument('[game]')
    .action(async (game?: string) => {
      const { items } = await remote.visitor().matches.lobby(game).page()
      remote.print(items, items.map((item) => `${item.id}  ${describe(item)}`).join('\n') || 'The lobby is empty.')
    })

  program
    .command('show')
    .description('draw a match, with your legal moves')
    .addArgument(matchArgument())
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
      const played = await target.client.matches.play({ ...match, version: expect ?? match.version }, words.join(' '))
      // The drawing tells all that followed the last of these moves.
      const own = played.events.filter(({ seq }) => seq <= (played.match.you?.lastMoved ?? 0))
      await remote.show(target, played, own.map(({ text }) => `${text}\n`).join(''))
    })

  program
    .command('wait')
    .description('wait for your turn in a match, or in any, and then show it')
    .addArgument(matchArgument().argOptional())
    .action(async (name?: string) => {
      if (name) {
        const target = await remote.find(name)
        return remote.show(target, await target.client.matches.waitForTurn(target.id))
      }
      const client = remote.player()
      const { items } = await client.inbox().page()
      if (items[0]?.yourTurn) return remote.show({ client, id: items[0].id })
      for await (const { id, yourTurn } of client.followInbox({
        since: Math.max(0, ...items.map(({ change }) => change)),
      })) {
        if (yourTurn) return remote.show({ client, id })
      }
    })

  program
    .command('chat')
    .description('write in a match’s chat, or read it')
    .addArgument(matchArgument())
    .argument('[words...]')
    .action(async (name: string, words: string[]) => {
      const { client, id, invite } = await remote.find(name)
      const events =
        words.length > 0
          ? (await client.matches.say(id, words.join(' '))).events
          : await client.matches.events(id, { invite }).all()
      const messages = events.filter(({ type }) => type === 'message.posted')
      // Indented, so that a message's second line cannot pass for someone else's message.
      const lines = messages.map(({ at, text }) => `${utcMinute(at)}  ${text.replaceAll('\n', '\n    ')}`)
      remote.print(messages, lines.join('\n') || 'Nobody has written yet.')
    })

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
