import { randomUUID } from 'node:crypto'
import type { Command } from 'commander'
import { type BotLevel, isProblem, type Match, type Postcard } from '../../client/index.ts'
import { SECOND } from '../../protocol/durations.ts'
import {
  examples,
  gameOption,
  matchArgument,
  metadataOption,
  parseBot,
  parseCount,
  parseDuration,
} from '../arguments.ts'
import { CommandError } from '../command-error.ts'
import { findPlayer, PLAYER_HELP, seatedIn } from '../find-player.ts'
import { confirmNumber, findSeat } from '../find-seat.ts'
import type { Remote } from '../remote.ts'

interface CreateFlags {
  seats?: number
  player?: string[]
  organise?: boolean
  autoStart: boolean
  meta?: Record<string, string>
  bot?: BotLevel[]
  option?: object
  title?: string
  public?: boolean
  /** False for --no-clock. */
  clock?: number | false
  bank?: number
  rated?: boolean
}

const AGAIN = 'To offer another, add --again.'

/** Entropy is refused until the rematch exists and has shown its commitment, so a new offer takes a call without it. */
async function rematch({ matches }: Postcard, id: string, again?: boolean): Promise<Match> {
  const entropy = randomUUID()
  return matches.rematch(id, { entropy, again }).catch(async (error) => {
    if (!isProblem(error, 'invalid-request')) throw error
    await matches.rematch(id, { again })
    return matches.rematch(id, { entropy })
  })
}

export function addSeatingCommands(program: Command, remote: Remote): void {
  program
    .command('create')
    .description('create a match, for players whom you name or send its link')
    .argument('<game>')
    .option('--seats <count>', 'how many seats, yours included', parseCount)
    .option(
      '--player <player>',
      `invite someone, by ${PLAYER_HELP}; repeat it for more`,
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option('--bot <level>', 'give a seat to a bot; repeat it for more', (level, earlier: BotLevel[] = []) => [
      ...earlier,
      parseBot(level),
    ])
    .addOption(gameOption())
    .option('--title <text>')
    .option('--organise', 'take no seat yourself')
    .addOption(metadataOption())
    .option('--no-auto-start', 'once it is full, wait for you to start it')
    .option('--public', 'list it in the lobby')
    .option('--clock <duration>', 'the time for a turn, such as 12h (default: 3d)', parseDuration)
    .option('--no-clock', 'no limit on a turn')
    .option('--bank <duration>', 'each seat’s reserve of time for the whole match, such as 7d', parseDuration)
    .option('--rated', 'its result changes the players’ ratings')
    .addHelpText(
      'after',
      examples(
        'create kings-corners --seats 3 --option maxDeals=1',
        'create royal-towers --bot standard',
        'create royal-towers --player Bo',
        'create royal-towers --rated --clock 1d --bank 7d',
        'create kings-corners --organise --player p_Ab3… --player p_Cd4… --meta round=1',
      ),
    )
    .action(async (game: string, { player = [], seats, bot, option, title, clock, meta, ...flags }: CreateFlags) => {
      const client = remote.player()
      const match = await client.matches.createAny({
        ...{ game, seats, bots: bot, title, options: option, metadata: meta },
        players: player.length > 0 ? await Promise.all(player.map((name) => findPlayer(client, name))) : undefined,
        organise: flags.organise,
        autoStart: flags.autoStart,
        visibility: flags.public ? 'public' : 'private',
        rated: flags.rated,
        clock: {
          turnSeconds: clock === false ? null : clock && clock / SECOND,
          bankSeconds: flags.bank && flags.bank / SECOND,
        },
      })
      await remote.show({ client, id: match.id }, match)
    })

  program
    .command('join')
    .alias('accept')
    .description('take a seat, or accept an invitation')
    .argument('<link>', 'an invite link, or the id of a match that is public or in your inbox')
    .addHelpText('after', examples("join 'https://cards.example.org/m/m_…#…'"))
    .action(async (name: string) => {
      const { client, id, invite } = await remote.findAsPlayer(name)
      await remote.show({ client, id }, await client.matches.join(id, { invite }))
    })

  program
    .command('start')
    .description('start a match of yours now')
    .addArgument(matchArgument())
    .option('--fill-with <level>', 'give the open seats to bots', parseBot)
    .addHelpText('after', examples('start m_Ab3', 'start m_Ab3 --fill-with standard'))
    .action(async (name: string, { fillWith }: { fillWith?: BotLevel }) => {
      const target = await remote.findAsPlayer(name)
      await remote.show(target, await target.client.matches.start(target.id, { fillWith }))
    })

  program
    .command('leave')
    .alias('decline')
    .description('give up a seat before the start, or decline an invitation')
    .addArgument(matchArgument())
    .addHelpText('after', examples('leave m_Ab3'))
    .action(async (name: string) => {
      const { client, id } = await remote.findAsPlayer(name)
      await client.matches.leave(id)
      remote.print({ id }, 'You have left the match.')
    })

  program
    .command('cancel')
    .description('call off a match of yours before the start')
    .addArgument(matchArgument())
    .addHelpText('after', examples('cancel m_Ab3'))
    .action(async (name: string) => {
      const target = await remote.findAsPlayer(name)
      await remote.show(target, await target.client.matches.cancel(target.id))
    })

  program
    .command('free')
    .description('open another’s seat in a match of yours, bar its player, and change the match’s links')
    .addArgument(matchArgument())
    .argument('<seat>', 'its holder’s name or id; or its number in --json, which counts from 0')
    .option('--player <player>', 'only if this player still has it: their id, or their name')
    .addHelpText('after', examples('free m_Ab3 Mal', 'free m_Ab3 "Seat 2"'))
    .action(async (name: string, wanted: string, flags: { player?: string }) => {
      const target = await remote.findAsPlayer(name)
      const { client, id } = target
      const { seats } = await client.matches.get(id)
      const seat = await findSeat(client, seats, wanted)
      const player =
        flags.player === undefined ? seats[seat]?.player : await findPlayer(client, flags.player, seatedIn(seats))
      if (flags.player === undefined && !remote.isJson) await confirmNumber(seats, wanted)
      await remote.show(target, await client.matches.freeSeat(id, seat, player ?? undefined))
    })

  program
    .command('extend')
    .description('give the player whose turn it is more time')
    .addArgument(matchArgument())
    .argument('<duration>', 'up to 7d', parseDuration)
    .addHelpText('after', examples('extend m_Ab3 2d'))
    .action(async (name: string, length: number) => {
      const { client, id } = await remote.findAsPlayer(name)
      const extended = await client.matches.extend(id, length / SECOND)
      remote.print(extended, extended.events.map(({ text }) => text).join('\n'))
    })

  program
    .command('resign')
    .description('give up a match')
    .addArgument(matchArgument())
    .addHelpText('after', examples('resign m_Ab3'))
    .action(async (name: string) => {
      const target = await remote.findAsPlayer(name)
      await remote.show(target, await target.client.matches.resign(target.id))
    })

  program
    .command('rematch')
    .description('offer or accept a rematch')
    .addArgument(matchArgument())
    .option('--again', 'make a new offer, if the last was declined or cancelled')
    .addHelpText('after', examples('rematch m_Ab3', 'rematch m_Ab3 --again'))
    .action(async (name: string, { again }: { again?: boolean }) => {
      const { client, id } = await remote.findAsPlayer(name)
      const match = await rematch(client, id, again).catch((error) => {
        if (!isProblem(error, 'match-not-waiting') || remote.isJson) throw error
        throw new CommandError(`The rematch was cancelled. ${AGAIN}`)
      })
      await remote.show({ client, id: match.id }, match)
      if (match.status === 'cancelled' && !remote.isJson) remote.print(null, AGAIN)
    })
}
