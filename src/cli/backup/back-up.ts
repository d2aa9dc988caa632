import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join, resolve, sep } from 'node:path'
import { CommandError, errorCode } from '../command-error.ts'
import { askForPause } from '../server/control.ts'
import { KEY_FILE, OBJECTS_FOLDER, readKey } from '../server/data-folder.ts'
import { lockFolder } from '../server/folder-lock.ts'
import { flushToDisk, Mirror } from './mirror.ts'

const TRIES = 3

export interface Backup {
  folder: string
  bytes: number
  /** How long the server stood still, or null if none did. */
  pausedMilliseconds: number | null
}

async function isServed(data: string): Promise<boolean> {
  const release = await lockFolder(data)
  await release?.()
  return release === null
}

/** Copies the bulk while the server runs, and pauses it only for what has changed since. */
async function copyOneInstant(data: string, mirror: Mirror): Promise<number | null> {
  let paused: number | null = null
  for (let tries = 0; tries < TRIES; tries++) {
    mirror.update()
    const resume = (await isServed(data)) ? await askForPause(data) : null
    const start = performance.now()
    try {
      mirror.update()
      const isCurrent = mirror.isCurrent()
      if (resume) paused = (paused ?? 0) + Math.ceil(performance.now() - start)
      if (isCurrent) return paused
    } finally {
      resume?.()
    }
  }
  throw new CommandError(
    paused === null
      ? `${data} keeps changing, and its server could not be paused. Run this as the server’s user, on its machine and in its container, or stop the server first.`
      : `${data} could not be copied in the time for which its server will pause. Back up to a faster disk, or stop the server first.`,
  )
}

function checkFolders(data: string, folder: string): void {
  if (!readdirSync(data).includes(KEY_FILE))
    throw new CommandError(`${data} is not a data folder: it has no ${KEY_FILE}. Name the server’s with --data.`)
  readKey(join(data, KEY_FILE))
  if (`${folder}${sep}`.startsWith(`${data}${sep}`))
    throw new CommandError('A backup cannot go inside the data folder.')
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new CommandError(`${folder} is not empty. A backup never overwrites: name a new folder.`)
}

async function fill(data: string, folder: string): Promise<Backup> {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const mirror = new Mirror(join(data, OBJECTS_FOLDER), join(folder, OBJECTS_FOLDER))
  try {
    const pausedMilliseconds = await copyOneInstant(data, mirror)
    mirror.flush()
    // The key goes last, so that no server will start on a backup that was cut short.
    copyFileSync(join(data, KEY_FILE), join(folder, KEY_FILE))
    for (const path of [join(folder, KEY_FILE), folder]) flushToDisk(path)
    return { folder, bytes: mirror.bytes, pausedMilliseconds }
  } catch (error) {
    for (const name of [KEY_FILE, OBJECTS_FOLDER]) rmSync(join(folder, name), { recursive: true, force: true })
    throw error
  }
}

/** Makes `to` a data folder that holds all of `from` as it was at one instant, whether or not a server is running on it. */
export async function backUp(from: string, to: string): Promise<Backup> {
  if (from === '' || to === '') throw new CommandError('A folder’s name is empty.')
  const [data, folder] = [resolve(from), resolve(to)]
  if (!existsSync(data)) throw new CommandError(`There is no data folder at ${data}. Name the server’s with --data.`)
  try {
    checkFolders(data, folder)
    return await fill(data, folder)
  } catch (error) {
    throw error instanceof Error && errorCode(error) ? new CommandError(`No backup was made: ${error.message}`) : error
  }
}
