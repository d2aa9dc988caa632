import { randomUUID } from 'node:crypto'
import type { Command } from 'commander'
import type { BotLevel } from '../../client/index.ts'
import { SECOND } from '../../protocol/durations.ts'
import { examples, gameOption, matchArgument, parseBot, parseCount, parseDuration } from '../arguments.ts'
import type { Remote } from '../remote.ts'

interface CreateFlags {
  seats?: number
  bot?: BotLevel[]
  option?: object
  title?: string
  public?: boolean
  /** False for --no-clock. */
  clock?: number | false
}

export function addSeatingCommands(program: Command, remote: Remote): void {
  program
    .command('create')
    .description('create a match, and show its invite link')
    .argument('<game>')
    .option('--seats <count>', 'how many seats, yours included', parseCount)
    .option('--bot <level>', 'give a seat to a bot; repeat it for more', (level, earlier: BotLevel[] = []) => [
      ...earlier,
      parseBot(level),
    ])
    .addOption(gameOption())
    .option('--title <text>')
    .option('--public', 'list it in the lobby')
    .option('--clock <duration>', 'the time for a turn, such as 12h (default: 3d)', parseDuration)
    .option('--no-clock', 'no limit on a turn')
    .addHelpText(
      'after',
      examples('create kings-corners --seats 3 --option maxDeals=1', 'create royal-towers --bot standard'),
    )
    .action(
      async (
        game: string,
        { bot: bots = [], seats = Math.max(2, bots.length + 1), option, title, clock, ...flags }: CreateFlags,
      ) => {
        const client = remote.player()
        const match = await client.matches.createAny({
          ...{ game, seats, bots, title, options: option },
          visibility: flags.public ? 'public' : 'private',
          clock: clock === undefined ? {} : { turnSeconds: clock === false ? null : clock / SECOND },
        })
        await remote.show({ client, id: match.id }, match)
      },
    )

  program
    .command('join')
    .description('take a seat')
    .argument('<link>', 'an invite link, or a public match’s id')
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
    .description('give up a seat before the start')
    .addArgument(matchArgument())
    .addHelpText('after', examples('leave m_Ab3'))
    .action(async (name: string) => {
      const { client, id } = await remote.findAsPlayer(name)
      await client.matches.leave(id)
      remote.print({ id }, 'You have left the match.')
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
    .addHelpText('after', examples('rematch m_Ab3'))
    .action(async (name: string) => {
      const { client, id } = await remote.findAsPlayer(name)
      // Entropy is taken only once the rematch exists, and has shown its commitment.
      if (!(await client.matches.get(id)).rematch) await client.matches.rematch(id)
      const match = await client.matches.rematch(id, { entropy: randomUUID() })
      await remote.show({ client, id: match.id }, match)
    })
}
