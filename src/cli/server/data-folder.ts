import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { CommandError, errorCode } from '../command-error.ts'
import { lockFolder, type Release } from './folder-lock.ts'

const FORMAT_VERSION = 1

export const KEY_FILE = 'server.json'
export const OBJECTS_FOLDER = 'objects'

export interface DataFolder {
  path: string
  /** Where workerd keeps a SQLite file for each object. */
  objects: string
  /** Object ids are signed with this, so that a made-up id never opens a file. */
  key: string
  /** Whether this start set it up. */
  isNew: boolean
  release: Release
}

/** Locks the folder for this process, and sets it up if it is new. */
export async function openDataFolder(folder: string): Promise<DataFolder> {
  if (folder === '') throw new CommandError('--data is empty. Give a folder.')
  const path = resolve(folder)
  const objects = join(path, OBJECTS_FOLDER)
  let release: Release | null = null
  try {
    // The second folder is private too, in case the first was there already with a wider mode.
    mkdirSync(objects, { recursive: true, mode: 0o700 })
    release = await lockFolder(path)
    if (!release) {
      throw new CommandError(
        `The data folder ${path} is in use by another Postcard server. Stop that one, or choose another folder with --data.`,
      )
    }
    const file = join(path, KEY_FILE)
    const isNew = !existsSync(file)
    if (isNew) createKey(file, objects)
    return { path, objects, key: readKey(file), isNew, release }
  } catch (error) {
    await release?.()
    const code = errorCode(error)
    throw code
      ? new CommandError(`Cannot keep data in ${path} (${code}). Choose a writable folder with --data.`)
      : error
  }
}

function createKey(file: string, objects: string): void {
  if (readdirSync(objects).length > 0) {
    throw new CommandError(`${file} is missing, and the matches beside it cannot be opened without it. Restore it.`)
  }
  const text = JSON.stringify({ formatVersion: FORMAT_VERSION, key: randomBytes(32).toString('hex') })
  writeFileSync(`${file}.new`, `${text}\n`, { mode: 0o600, flush: true })
  renameSync(`${file}.new`, file)
}

export function readKey(file: string): string {
  const { formatVersion, key } = parseObject(readFileSync(file, 'utf8'))
  if (typeof formatVersion === 'number' && formatVersion > FORMAT_VERSION) {
    throw new CommandError(`${file} has format ${formatVersion}, which needs a newer Postcard.`)
  }
  if (formatVersion !== FORMAT_VERSION || typeof key !== 'string' || !/^[0-9a-f]{64}$/.test(key)) {
    throw new CommandError(`${file} is damaged. Restore it from a backup.`)
  }
  return key
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) }
  } catch {
    return {}
  }
}
