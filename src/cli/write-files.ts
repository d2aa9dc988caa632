import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { CommandError } from './command-error.ts'

/** Files, by their paths in a folder. */
export type Files = Record<string, string | Uint8Array>

export function writeFiles(folder: string, files: Files): void {
  try {
    for (const [path, body] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true })
      writeFileSync(join(folder, path), body)
    }
  } catch (error) {
    throw new CommandError(`${folder} could not be written: ${error instanceof Error ? error.message : error}`)
  }
}
