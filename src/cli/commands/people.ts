import { Argument, type Command } from 'commander'
import type { Opponent, Player } from '../../client/index.ts'
import { isolate } from '../../protocol/wording.ts'
import { examples } from '../arguments.ts'
import { findPlayer, PLAYER_HELP, seatedIn } from '../find-player.ts'
import type { Remote } from '../remote.ts'

function opponentLine({ player, name, won, lost, drawn }: Opponent): string {
  return `${player}  ${isolate(name)}: you won ${won}, lost ${lost}, drew ${drawn}`
}

export function addPeopleCommands(program: Command, remote: Remote): void {
  program
    .command('opponents')
    .description('list the people whom you have played, with your record against each')
    .addHelpText('after', examples('opponents'))
    .action(async () => {
      const opponents = await remote.player().people.opponents().all()
      remote.print(
        opponents,
        opponents.map(opponentLine).join('\n') || 'You have finished no match with another player.',
      )
    })

  program
    .command('invitations')
    .description('show the link from which people can challenge you, or set who may')
    .addArgument(new Argument('[who]').choices(['anyone', 'nobody']))
    .addHelpText('after', examples('invitations', 'invitations nobody'))
    .action(async (invitations?: Player['invitations']) => {
      const client = remote.player()
      const player = await (invitations ? client.updateMe({ invitations }) : client.me())
      remote.print(
        player,
        player.invitations === 'anyone'
          ? `Anyone can challenge you from ${remote.server}/p/${player.id}`
          : 'Nobody can challenge you, or offer you a rematch.',
      )
    })

  program
    .command('block')
    .description('end all contact with a player; or list those who are blocked')
    .argument('[player]', PLAYER_HELP)
    .addHelpText('after', examples('block', 'block Bo'))
    .action(async (name?: string) => {
      const client = remote.player()
      if (name !== undefined) await client.people.block(await findPlayer(client, name))
      const blocks = await client.people.blocks().all()
      remote.print(
        blocks,
        blocks.map((block) => `${block.player}  ${isolate(block.name)} is blocked`).join('\n') || 'Nobody is blocked.',
      )
    })

  program
    .command('report')
    .description('tell the server’s operator about a player, who is not told')
    .argument('<player>', `${PLAYER_HELP}, or of someone in the match`)
    .argument('<reason...>')
    .option('--match <match>', 'show the operator that player’s last 20 messages in this match')
    .addHelpText('after', examples('report Mal --match m_Ab3 Insults in the chat'))
    .action(async (name: string, words: string[], flags: { match?: string }) => {
      const target = flags.match === undefined ? null : await remote.findAsPlayer(flags.match)
      const client = target?.client ?? remote.player()
      const known = target ? seatedIn((await client.matches.get(target.id)).seats) : undefined
      const player = await findPlayer(client, name, known)
      const report = await client.people.report({ player, match: target?.id, reason: words.join(' ') })
      remote.print(report, `The operator has your report. To end all contact too, run: postcard block ${player}`)
    })

  program
    .command('bots')
    .description('list the bot accounts that take invitations')
    .addHelpText('after', examples('bots'))
    .action(async () => {
      const bots = await remote.player().people.bots().all()
      const lines = bots.map(({ id, name }) => `${id}  ${name}`)
      remote.print(bots, lines.join('\n') || 'No bot account takes invitations. For a built-in bot, use create --bot.')
    })

  program
    .command('unblock')
    .description('undo a block')
    .argument('<player>', 'their id, the link to their page, or their name')
    .addHelpText('after', examples('unblock Bo'))
    .action(async (name: string) => {
      const client = remote.player()
      const player = await findPlayer(client, name, client.people.blocks())
      await client.people.unblock(player)
      remote.print({ player }, 'They are not blocked now.')
    })
}
