import { Argument, type Command } from 'commander'
import { isoTime } from '../../protocol/durations.ts'
import { isolate, utcMinute } from '../../protocol/wording.ts'
import { examples, parseDuration } from '../arguments.ts'
import { configPath, saveToken } from '../config.ts'
import type { Remote } from '../remote.ts'
import { addSignInCommands, REPLACE_HELP, refuseToReplace } from './sign-in.ts'

const IS_BOT = 'This account is a program.'
const IS_SUSPENDED = 'The operator has suspended it. It can still read, resign, export its data and delete itself.'

export function addAccountCommands(program: Command, remote: Remote): void {
  program
    .command('signup')
    .description('make a player, and save its token')
    .argument('<name>')
    .option('--code <code>', 'the sign-up code, if the server has one')
    .option('--replace', REPLACE_HELP)
    .addHelpText('after', examples('signup Ada --server https://cards.example.org'))
    .action(async (name: string, { code, replace }: { code?: string; replace?: boolean }) => {
      const { server } = remote
      refuseToReplace(server, replace)
      const { player, token } = await remote.visitor().withToken('').signUp(name, code)
      saveToken(server, token)
      remote.print(
        player,
        `You are ${isolate(player.name)} on ${server}. Your token is in ${configPath()}: keep it safe.`,
      )
    })

  addSignInCommands(program, remote)

  program
    .command('whoami')
    .description('show whose token is saved')
    .addHelpText('after', examples('whoami'))
    .action(async () => {
      const player = await remote.player().me()
      const notes = [player.bot && IS_BOT, player.suspended && IS_SUSPENDED].filter(Boolean)
      remote.print(player, [`${isolate(player.name)} (${player.id}) on ${remote.server}`, ...notes].join('\n'))
    })

  program
    .command('bot')
    .description('show or say whether this account is a program')
    .addArgument(new Argument('[state]', 'it cannot be turned off after a rated match').choices(['on', 'off']))
    .addHelpText('after', examples('bot', 'bot on'))
    .action(async (state?: 'on' | 'off') => {
      const client = remote.player()
      const player = await (state ? client.updateMe({ bot: state === 'on' }) : client.me())
      remote.print(player, player.bot ? IS_BOT : 'This account is a person’s.')
    })

  program
    .command('away')
    .description('stop your clocks for a while; 0d ends the vacation')
    .argument('<duration>', 'such as 10d', parseDuration)
    .addHelpText('after', examples('away 10d', 'away 0d'))
    .action(async (length: number) => {
      const player = await remote.player().updateMe({ awayUntil: length > 0 ? isoTime(Date.now() + length) : null })
      remote.print(player, player.awayUntil ? `You are away until ${utcMinute(player.awayUntil)}.` : 'You are back.')
    })
}
