#!/usr/bin/env node
import { inspect } from 'node:util'
import { CommanderError } from 'commander'
import { ConnectionError, isProblem, TokenError } from '../client/index.ts'
import { CommandError, EXIT, errorCode } from './command-error.ts'
import { program, remote } from './program.ts'
import { safe, safeJson } from './terminal.ts'

// A reader such as `head` may leave before all is written.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (errorCode(error) !== 'EPIPE') throw error
  })
}

/** Says what went wrong, and gives the exit code. Only a bug gets a stack. */
function complain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage
  if (error instanceof TokenError) return complain(new CommandError(error.message, EXIT.usage))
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
