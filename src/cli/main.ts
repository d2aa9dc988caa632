#!/usr/bin/env node
import { Command } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { CommandError } from './command-error.ts'
import { serveCommand } from './serve.ts'

const program = new Command('postcard')
  .description('Card games by post.')
  .version(manifest.version)
  .addCommand(serveCommand())

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof CommandError)) throw error
  console.error(`postcard: ${error.message}`)
  process.exitCode = 1
}
