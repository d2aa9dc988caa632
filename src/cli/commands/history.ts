import type { Command } from 'commander'
import { isProblem } from '../../client/index.ts'
import { logEntry } from '../../protocol/wording.ts'
import { examples, matchArgument, parseCount } from '../arguments.ts'
import { CommandError } from '../command-error.ts'
import { type Remote, shortId } from '../remote.ts'
import { readableRules } from '../rules-text.ts'

export function addHistoryCommands(program: Command, remote: Remote): void {
  program
    .command('log')
    .description('list all that has happened in a match')
    .addArgument(matchArgument())
    .option('--after <seq>', 'only what came after this event', parseCount)
    .option('--follow', 'go on, an event at a time, until the match is over')
    .addHelpText('after', examples('log m_Ab3', 'log m_Ab3 --after 120 --follow'))
    .action(async (name: string, { after, follow }: { after?: number; follow?: boolean }) => {
      const { client, id, invite } = await remote.find(name)
      if (follow) {
        for await (const event of client.matches.follow(id, { after, invite })) remote.print(event, logEntry(event))
        return
      }
      const events = await client.matches.events(id, { after, invite }).all()
      remote.print(events, events.map(logEntry).join('\n') || 'Nothing has happened since.')
    })

  program
    .command('hint')
    .description('ask what the expert would play, on your turn against bots')
    .addArgument(matchArgument())
    .addHelpText('after', examples('hint m_Ab3'))
    .action(async (name: string) => {
      const { client, id } = await remote.findAsPlayer(name)
      const advice = await client.matches.advice(id).catch((error) => {
        if (!isProblem(error, 'invalid-request')) throw error
        throw new CommandError(`The match is over. Try: postcard replay ${shortId(id)} --advice`)
      })
      remote.print(advice, advice.moves.join(', '))
    })

  program
    .command('rules')
    .description('show a game’s rules, or list the games')
    .argument('[game]')
    .option('--rules-version <number>', 'an earlier version, which a match may still be played by', parseCount)
    .addHelpText('after', examples('rules', 'rules kings-corners'))
    .action(async (id: string | undefined, { rulesVersion }: { rulesVersion?: number }) => {
      if (id !== undefined) {
        const game = await remote.visitor().game(id, { rulesVersion })
        return remote.print(game, readableRules(game.rules))
      }
      const games = await remote.visitor().games().all()
      const lines = games.map(({ id, name, minSeats, maxSeats }) => {
        return `${id}  ${name}, for ${minSeats === maxSeats ? minSeats : `${minSeats} to ${maxSeats}`} seats`
      })
      remote.print(games, lines.join('\n'))
    })
}
