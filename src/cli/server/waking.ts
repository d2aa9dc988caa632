import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { DataFolder } from './data-folder.ts'
import type { Supervised } from './supervisor.ts'

// workerd keeps the alarms of all a class's objects in this file, beside theirs.
export const ALARMS = 'metadata.sqlite'
// Each object holds three open files for ten seconds.
const BETWEEN_WAKES = 100

export function databasesIn({ objects }: DataFolder): { className: string; files: string[] }[] {
  return readdirSync(objects, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({
      className: name.replace(/-.*/, ''),
      files: readdirSync(join(objects, name)).filter((file) => file.endsWith('.sqlite')),
    }))
}

/** Each as `CLASS/ID`. */
export function storedObjects(folder: DataFolder): string[] {
  return databasesIn(folder).flatMap(({ className, files }) =>
    files.filter((file) => file !== ALARMS).map((file) => `${className}/${file.replace('.sqlite', '')}`),
  )
}

/** The players and then the matches, in an order that is the same at every start. */
export function playersAndMatches(folder: DataFolder): string[] {
  const all = storedObjects(folder).sort()
  return ['PlayerObject/', 'MatchObject/'].flatMap((kind) => all.filter((name) => name.startsWith(kind)))
}

interface Waking {
  /** Whether each player should also look for their matches. */
  checkMatches?: boolean
  /** Called for an object once it, and all before it, have woken. */
  onReached?(object: string): void
}

/** Wakes the objects in turn, until the runtime ends. Gives whether it woke them all. */
export async function wake(
  objects: string[],
  runtime: Supervised,
  { checkMatches, onReached }: Waking,
): Promise<boolean> {
  let hasEnded = false
  const noteEnd = (): void => {
    hasEnded = true
  }
  runtime.ended.then(noteEnd, noteEnd)
  let failures = 0
  for (const object of objects) {
    const url = `http://127.0.0.1:${runtime.current().repairPort}/${object}${checkMatches ? '?check-matches' : ''}`
    const response = await fetch(url, { method: 'POST' }).catch(() => null)
    if (!response?.ok) failures += 1
    if (failures === 0) onReached?.(object)
    await sleep(BETWEEN_WAKES)
    if (hasEnded) return false
  }
  return failures === 0
}
