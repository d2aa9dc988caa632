import type { Command } from 'commander'
import { examples } from '../arguments.ts'
import type { Remote } from '../remote.ts'
import { DEFAULTS } from '../server/start-server.ts'
import { type Backup, backUp } from './back-up.ts'

function describeBackup({ folder, bytes, pausedMilliseconds }: Backup): string {
  const pause = pausedMilliseconds === null ? '' : ` The server paused for ${pausedMilliseconds} ms.`
  return `Copied ${(bytes / 1e6).toFixed(1)} MB to ${folder}.${pause}
To restore it, start postcard serve with a copy of that folder as --data.`
}

export function addBackupCommand(program: Command, remote: Remote): void {
  program
    .command('backup')
    .description('copy the data of a server on this machine, running or not, as it is at one instant')
    .argument('<folder>', 'a new or empty folder, for the copy')
    .option('--data <folder>', 'the server’s data folder', DEFAULTS.data)
    .addHelpText('after', examples('backup monday', 'backup /backups/postcard-monday --data /var/lib/postcard'))
    .action(async (folder: string, { data }: { data: string }) => {
      const backup = await backUp(data, folder)
      remote.print(backup, describeBackup(backup))
    })
}
