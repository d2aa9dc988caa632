import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { DataFolder } from './data-folder.ts'
import type { Supervised } from './supervisor.ts'
import { ALARMS, databasesIn, playersAndMatches, storedObjects, wake } from './waking.ts'

const COUNT_FILE = 'file-count'

function writeCount({ path }: DataFolder, count: number): void {
  writeFileSync(join(path, COUNT_FILE), `${count}\n`, { mode: 0o600 })
}

/** Notes how many objects there are, so that the next start can tell if any has gone. */
function countFiles(folder: DataFolder): void {
  try {
    writeCount(folder, storedObjects(folder).length)
  } catch {
    // A full disk must not keep the server from starting or stopping.
  }
}

/** Whether any object's file, or a file of alarms, has gone. Once true, it stays so until `countFiles`. */
export function hasLostFiles(folder: DataFolder): boolean {
  if (databasesIn(folder).some(({ files }) => files.length > 0 && !files.includes(ALARMS))) {
    // workerd makes an empty one as it starts, which would hide the loss from a later start.
    writeCount(folder, Number.MAX_SAFE_INTEGER)
  }
  const file = join(folder.path, COUNT_FILE)
  return existsSync(file) && storedObjects(folder).length < Number(readFileSync(file, 'utf8'))
}

/** Has every object set its alarm again, and every player look for their matches. Gives whether it reached them all. */
function wakeEveryObject(folder: DataFolder, runtime: Supervised): Promise<boolean> {
  console.error('Files are missing from the data folder. Waking every match and player, to mend what can be mended.')
  return wake(playersAndMatches(folder), runtime, { checkMatches: true })
}

/** Mends the loss of files, if there was one, and keeps their count. Settles as the runtime ends. */
export async function keepFolderWhole(folder: DataFolder, runtime: Supervised, hasLoss: boolean): Promise<void> {
  const isWhole = !hasLoss || (await wakeEveryObject(folder, runtime))
  if (isWhole) countFiles(folder)
  await runtime.ended
  if (isWhole) countFiles(folder)
}
