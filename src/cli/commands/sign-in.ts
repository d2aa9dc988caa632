import { hostname } from 'node:os'
import { buffer } from 'node:stream/consumers'
import type { Command } from 'commander'
import { isProblem, parseSignIn } from '../../client/index.ts'
import { decodeText, NOT_TEXT } from '../../protocol/decode.ts'
import { LIMITS } from '../../protocol/limits.ts'
import { isolate } from '../../protocol/wording.ts'
import { examples } from '../arguments.ts'
import { CommandError, EXIT } from '../command-error.ts'
import { configPath, forgetToken, readConfig, saveToken } from '../config.ts'
import { originOf, type Remote } from '../remote.ts'

export const REPLACE_HELP = 'overwrite the token saved for this server'

/** A token is shown once, so overwriting the saved one could lose an account. */
export function refuseToReplace(server: string, replace: boolean | undefined, token?: string): void {
  const saved = readConfig().tokens[server]
  if (saved && saved !== token && !replace) {
    throw new CommandError(
      `${configPath()} already has a token for ${server}. Copy it if you need it, then add --replace.`,
    )
  }
}

async function readInput(): Promise<string> {
  if (process.stdin.isTTY) console.error('Paste your code or token, then press Enter and Ctrl-D.')
  const text = decodeText(await buffer(process.stdin))
  if (text === null) throw new CommandError(`Standard input ${NOT_TEXT}`, EXIT.usage)
  return text
}

export function addSignInCommands(program: Command, remote: Remote): void {
  program
    .command('login')
    .description('sign in with a one-time code from another device, or save a token')
    .argument('[code...]', 'a code, its link or a token; read from standard input if left out')
    .option('--replace', REPLACE_HELP)
    .addHelpText(
      'after',
      examples(
        'login 7KQ2-M9XD-4TWB --server https://cards.example.org',
        'login --server https://cards.example.org < token.txt',
      ),
    )
    .action(async (words: string[], { replace }: { replace?: boolean }) => {
      const text = words.length > 0 ? words.join(' ') : await readInput()
      const given = parseSignIn(text)
      // One word is a wrong token, which scripts know by a refusal's exit code.
      const exitCode = /^[\w-]+$/.test(text.trim()) ? EXIT.refused : EXIT.usage
      if (!given) throw new CommandError('That is not a token, nor a code of 12 letters and digits.', exitCode)
      const { kind, secret, url } = given
      const server = url ? originOf(url) : remote.server
      // Before the code is used up.
      refuseToReplace(server, replace, secret)
      const client = remote.visitor(server).withToken(kind === 'token' ? secret : '')
      const { player, token } =
        kind === 'token'
          ? { player: await client.me(), token: secret }
          : await client.signIn.withCode(secret, `Terminal on ${hostname()}`.slice(0, LIMITS.nameCharacters))
      saveToken(server, token)
      remote.print(player, `You are ${isolate(player.name)} on ${server}.`)
    })

  program
    .command('code')
    .description('make a one-time code that signs in a browser or another terminal')
    .addHelpText('after', examples('code'))
    .action(async () => {
      const made = await remote.player().signIn.createCode()
      remote.print(made, `${made.code}\nOpen ${made.url}, or give it to postcard login. It works once, for 10 minutes.`)
    })

  program
    .command('logout')
    .description('revoke the saved token, unless it is your last way in')
    .addHelpText('after', examples('logout'))
    .action(async () => {
      const { server } = remote
      await remote
        .player()
        .signOut()
        .catch((error) => {
          if (remote.isJson || !isProblem(error, 'last-token')) throw error
          throw new CommandError('This is your last way in. First sign in somewhere else, with: postcard code')
        })
      forgetToken(server)
      remote.print({ server }, `You are signed out of ${server}.`)
    })
}
