import { Argument, type Command } from 'commander'
import type { Opponent, Player } from '../../client/index.ts'
import { examples } from '../arguments.ts'
import { findPlayer, PLAYER_HELP } from '../find-player.ts'
import type { Remote } from '../remote.ts'

function opponentLine({ player, name, won, lost, drawn }: Opponent): string {
  return `${player}  ${name}: you won ${won}, lost ${lost}, drew ${drawn}`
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
    .description('keep a player from inviting you or joining your matches; or list those who are blocked')
    .argument('[player]', PLAYER_HELP)
    .addHelpText('after', examples('block', 'block Bo'))
    .action(async (name?: string) => {
      const client = remote.player()
      if (name !== undefined) await client.people.block(await findPlayer(client, name))
      const blocks = await client.people.blocks().all()
      remote.print(
        blocks,
        blocks.map((block) => `${block.player}  ${block.name} is blocked`).join('\n') || 'Nobody is blocked.',
      )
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
