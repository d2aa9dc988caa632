import type { Command } from 'commander'
import { examples } from '../arguments.ts'
import type { Remote } from '../remote.ts'

export function addMcpCommand(program: Command, remote: Remote): void {
  program
    .command('mcp')
    .description('let an AI agent play as you: an MCP server on standard input and output')
    .addHelpText('after', examples('mcp', 'mcp --server https://cards.example.org'))
    .action(async () => {
      // Loaded only now, so that the SDK does not slow the start of every other command.
      const { serveMcp } = await import('./server.ts')
      serveMcp(remote)
    })
}
