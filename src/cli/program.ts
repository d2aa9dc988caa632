import { Command } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { addAdminCommand } from './admin/command.ts'
import { addArenaCommand } from './arena/command.ts'
import { examples } from './arguments.ts'
import { addBackupCommand } from './backup/command.ts'
import { addBuildCommand } from './build/command.ts'
import { addCheckCommand } from './check/command.ts'
import { addAccountCommands } from './commands/account.ts'
import { addExportCommand } from './commands/export.ts'
import { addHistoryCommands } from './commands/history.ts'
import { addMailCommand } from './commands/mail.ts'
import { addPeopleCommands } from './commands/people.ts'
import { addPlayingCommands } from './commands/playing.ts'
import { addRatingCommands } from './commands/ratings.ts'
import { addSeatingCommands } from './commands/seating.ts'
import { addTokenCommands } from './commands/tokens.ts'
import { addTournamentCommands } from './commands/tournaments.ts'
import { addWebhookCommands } from './commands/webhooks.ts'
import { addMcpCommand } from './mcp/command.ts'
import { addNewCommand } from './new/command.ts'
import { addPlayCommand } from './play/command.ts'
import { Remote } from './remote.ts'
import { addReplayCommand } from './replay.ts'
import { serveCommand } from './serve.ts'
import { safe } from './terminal.ts'
import { addVerifyCommand } from './verify.ts'

export const program = new Command('postcard')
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
export const remote = new Remote(program)

addPlayCommand(program)
program.addCommand(serveCommand().configureOutput(program.configureOutput()).exitOverride())
for (const add of [
  addBackupCommand,
  addAdminCommand,
  addCheckCommand,
  addVerifyCommand,
  addAccountCommands,
  addSeatingCommands,
  addPlayingCommands,
  addPeopleCommands,
  addRatingCommands,
  addTournamentCommands,
  addHistoryCommands,
  addReplayCommand,
  addArenaCommand,
  addExportCommand,
  addTokenCommands,
  addMailCommand,
  addWebhookCommands,
  addMcpCommand,
  addNewCommand,
  addBuildCommand,
])
  add(program, remote)
