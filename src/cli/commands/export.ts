import type { Command } from 'commander'
import { type ExportProgress, exportAccount } from '../../client/index.ts'
import { examples } from '../arguments.ts'
import { checkNewFile, writeNewFile } from '../new-file.ts'
import type { Remote } from '../remote.ts'
import { safeJson } from '../terminal.ts'

const CLEAR_LINE = '\r\u001b[K'

/** A terminal gets one line that changes. Anything else is told only of a wait, which may be long. */
function showProgress({ done, total, waitingSeconds }: ExportProgress): void {
  const read = total === null ? 'Reading your account.' : `Read ${done} of ${total} matches.`
  const line = waitingSeconds ? `${read} The server’s rate limit asks for a wait of ${waitingSeconds} s.` : read
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line)
  else if (waitingSeconds) console.error(line)
}

export function addExportCommand(program: Command, remote: Remote): void {
  program
    .command('export')
    .description('save your account, its settings, and every match with its chat and its record, as JSON')
    .argument('[file]', 'a new file; standard output if left out')
    .addHelpText('after', examples('export my-postcard.json'))
    .action(async (file?: string) => {
      if (file !== undefined) checkNewFile(file)
      const data = await exportAccount(remote.player(), { onProgress: showProgress }).finally(() => {
        if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE)
      })
      if (file === undefined) return console.log(safeJson(data))
      writeNewFile(file, `${safeJson(data)}\n`)
      const count = data.matches.length
      remote.print(
        { file, matches: count },
        `Saved your account and ${count} ${count === 1 ? 'match' : 'matches'} in ${file}.`,
      )
    })
}
