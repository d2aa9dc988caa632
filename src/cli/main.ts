#!/usr/bin/env node
import { inspect } from 'node:util'
import { Command, CommanderError } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { ConnectionError, isProblem } from '../client/index.ts'
import { examples } from './arguments.ts'
import { CommandError, EXIT, errorCode } from './command-error.ts'
import { addAccountCommands } from './commands/account.ts'
import { addPlayingCommands } from './commands/playing.ts'
import { addSeatingCommands } from './commands/seating.ts'
import { addWebhookCommands } from './commands/webhooks.ts'
import { addPlayCommand } from './play/command.ts'
import { Remote } from './remote.ts'
import { serveCommand } from './serve.ts'
import { safe, safeJson } from './terminal.ts'
import { addVerifyCommand } from './verify.ts'

// A reader such as `head` may leave before all is written.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (errorCode(error) !== 'EPIPE') throw error
  })
}

const program = new Command('postcard')
  .description('Card games by post.')
  .version(manifest.version)
  .option('--server <url>', 'the server to use (default: where you last signed up or logged in)')
  .option('--json', 'print JSON')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(safe(text)) })
  .addHelpText(
    'after',
    examples('play', 'signup Ada --server https://cards.example.org', 'create kings-corners', 'wait'),
  )
  .exitOverride()
const remote = new Remote(program)

addPlayCommand(program)
program.addCommand(serveCommand().configureOutput(program.configureOutput()).exitOverride())
for (const add of [addVerifyCommand, addAccountCommands, addSeatingCommands, addPlayingCommands, addWebhookCommands])
  add(program, remote)

/** Says what went wrong, and gives the exit code. Only a bug gets a stack. */
function complain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage
  // Whatever reads a file reports its own bad JSON, so this came from a server.
  if (error instanceof SyntaxError) return complain(new ConnectionError('The server’s answer is not JSON.'))
  if (!(error instanceof CommandError || error instanceof ConnectionError || isProblem(error))) {
    console.error(safe(inspect(error)))
    return EXIT.refused
  }
  if (remote.isJson && isProblem(error)) console.log(safeJson(error.problem))
  console.error(`postcard: ${safe(error.message)}`)
  if (error instanceof CommandError) return error.exitCode
  return isProblem(error) ? EXIT.refused : EXIT.unreachable
}

await program.parseAsync().catch((error) => {
  process.exitCode = complain(error)
})
