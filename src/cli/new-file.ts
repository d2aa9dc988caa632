import { rmSync, writeFileSync } from 'node:fs'
import { CommandError } from './command-error.ts'

/** Writes a file that only this user can read. It never overwrites one. */
export function writeNewFile(file: string, text: string): void {
  try {
    writeFileSync(file, text, { flag: 'wx', mode: 0o600 })
  } catch (error) {
    throw new CommandError(`${file} was not written: ${error instanceof Error ? error.message : error}`)
  }
}

/** Fails now as `writeNewFile` would later, so that long work is not done in vain. */
export function checkNewFile(file: string): void {
  writeNewFile(file, '')
  rmSync(file)
}
