import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { DataFolder } from './data-folder.ts'
import type { Supervised } from './supervisor.ts'
import { playersAndMatches, wake } from './waking.ts'

// A player or a match enters the operator's list and counts as it wakes, so those that an earlier release stored must
// each wake once. This file names the last that has. It lies among the objects, so that a backup takes it along.
const PROGRESS_FILE = 'listed-through'
const ALL = 'all'

function noteProgress({ objects }: DataFolder, through: string): void {
  try {
    writeFileSync(join(objects, PROGRESS_FILE), through, { mode: 0o600 })
  } catch {
    // On a full disk, the next start wakes some of them again.
  }
}

/** Call it before the runtime starts. */
export function unlistedObjects(folder: DataFolder): string[] {
  const file = join(folder.objects, PROGRESS_FILE)
  const through = existsSync(file) ? readFileSync(file, 'utf8') : ''
  if (through === ALL) return []
  const objects = playersAndMatches(folder)
  const unlisted = objects.slice(objects.indexOf(through) + 1)
  if (unlisted.length === 0) noteProgress(folder, ALL)
  return unlisted
}

export async function listObjects(folder: DataFolder, runtime: Supervised, unlisted: string[]): Promise<void> {
  if (unlisted.length === 0) return
  console.log(`Listing ${unlisted.length} players and matches from an earlier release for the operator, ten a second.`)
  if (!(await wake(unlisted, runtime, { onReached: (object) => noteProgress(folder, object) }))) return
  noteProgress(folder, ALL)
  console.log('Every player and match is listed.')
}
