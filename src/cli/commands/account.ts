import { buffer } from 'node:stream/consumers'
import type { Command } from 'commander'
import { decodeText } from '../../protocol/decode.ts'
import { isoTime } from '../../protocol/durations.ts'
import { utcMinute } from '../../protocol/wording.ts'
import { examples, parseDuration } from '../arguments.ts'
import { CommandError, EXIT } from '../command-error.ts'
import { configPath, readConfig, saveToken } from '../config.ts'
import type { Remote } from '../remote.ts'

/** A token is shown once, so overwriting the saved one could lose an account. */
function refuseToReplace(server: string, replace: boolean | undefined, token?: string): void {
  const saved = readConfig().tokens[server]
  if (saved && saved !== token && !replace) {
    throw new CommandError(
      `${configPath()} already has a token for ${server}. Copy it if you need it, then add --replace.`,
    )
  }
}

export function addAccountCommands(program: Command, remote: Remote): void {
  const replaceHelp = 'overwrite the token saved for this server'

  program
    .command('signup')
    .description('make a player, and save its token')
    .argument('<name>')
    .option('--code <code>', 'the sign-up code, if the server has one')
    .option('--replace', replaceHelp)
    .addHelpText('after', examples('signup Ada --server https://cards.example.org'))
    .action(async (name: string, { code, replace }: { code?: string; replace?: boolean }) => {
      const { server } = remote
      refuseToReplace(server, replace)
      const { player, token } = await remote.visitor().withToken('').signUp(name, code)
      saveToken(server, token)
      remote.print(player, `You are ${player.name} on ${server}. Your token is in ${configPath()}: keep it safe.`)
    })

  program
    .command('login')
    .description('save a token that you already have')
    .argument('[token]', 'read from standard input if left out, which keeps it out of your shell’s history')
    .option('--replace', replaceHelp)
    .addHelpText('after', examples('login --server https://cards.example.org < token.txt'))
    .action(async (given: string | undefined, { replace }: { replace?: boolean }) => {
      const { server } = remote
      if (!given && process.stdin.isTTY) console.error('Paste your token, then press Enter and Ctrl-D.')
      const token = (given ?? decodeText(await buffer(process.stdin)) ?? '').trim()
      if (!/^[\w-]+$/.test(token)) throw new CommandError('That is not a token.', EXIT.usage)
      refuseToReplace(server, replace, token)
      const player = await remote.visitor().withToken(token).me()
      saveToken(server, token)
      remote.print(player, `You are ${player.name} on ${server}.`)
    })

  program
    .command('whoami')
    .description('show whose token is saved')
    .addHelpText('after', examples('whoami'))
    .action(async () => {
      const player = await remote.player().me()
      remote.print(player, `${player.name} (${player.id}) on ${remote.server}`)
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
