import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { DataFolder } from './data-folder.ts'
import type { Supervised } from './supervisor.ts'

// workerd keeps the alarms of all a class's objects in this file, beside theirs.
const ALARMS = 'metadata.sqlite'
const COUNT_FILE = 'file-count'
// Each object holds three open files for ten seconds.
const BETWEEN_WAKES = 100

interface StoredObject {
  className: string
  id: string
}

function databasesIn(objects: string): { folder: string; files: string[] }[] {
  return readdirSync(objects, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({
      folder: name,
      files: readdirSync(join(objects, name)).filter((file) => file.endsWith('.sqlite')),
    }))
}

function storedObjects({ objects }: DataFolder): StoredObject[] {
  return databasesIn(objects).flatMap(({ folder, files }) =>
    files
      .filter((file) => file !== ALARMS)
      .map((file) => ({ className: folder.replace(/-.*/, ''), id: file.replace('.sqlite', '') })),
  )
}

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
  if (databasesIn(folder.objects).some(({ files }) => files.length > 0 && !files.includes(ALARMS))) {
    // workerd makes an empty one as it starts, which would hide the loss from a later start.
    writeCount(folder, Number.MAX_SAFE_INTEGER)
  }
  const file = join(folder.path, COUNT_FILE)
  return existsSync(file) && storedObjects(folder).length < Number(readFileSync(file, 'utf8'))
}

/** Has every object set its alarm again, and every player look for their matches. Gives whether it reached them all. */
async function wakeEveryObject(folder: DataFolder, runtime: Supervised): Promise<boolean> {
  console.error('Files are missing from the data folder. Waking every match and player, to mend what can be mended.')
  const ended = runtime.ended.then(
    () => true,
    () => true,
  )
  let failures = 0
  for (const { className, id } of storedObjects(folder)) {
    const url = `http://127.0.0.1:${runtime.current().repairPort}/${className}/${id}`
    const response = await fetch(url, { method: 'POST' }).catch(() => null)
    if (!response?.ok) failures += 1
    if (await Promise.race([ended, sleep(BETWEEN_WAKES, false)])) return false
  }
  return failures === 0
}

/** Mends the loss of files, if there was one, and keeps their count. Settles as the runtime ends. */
export async function keepFolderWhole(folder: DataFolder, runtime: Supervised, hasLoss: boolean): Promise<void> {
  const isWhole = !hasLoss || (await wakeEveryObject(folder, runtime))
  if (isWhole) countFiles(folder)
  await runtime.ended
  if (isWhole) countFiles(folder)
}
