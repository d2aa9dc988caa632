import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join, sep } from 'node:path'
import { CommandError, EXIT } from '../command-error.ts'
import { type Files, writeFiles } from '../write-files.ts'

const LIST = 'made-by-postcard.txt'

/** Puts `files` in the place of those that the last build made in `folder`. It touches no other file. */
export function replaceFiles(folder: string, files: Files): void {
  const listed = existsSync(join(folder, LIST)) ? readFileSync(join(folder, LIST), 'utf8').split(/\r?\n/) : []
  const present = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : []
  const found = present.map((path) => path.replaceAll(sep, '/'))
  const earlier = found.filter((path) => listed.includes(path) && lstatSync(join(folder, path)).isFile())
  const inTheWay = found.find((path) => Object.hasOwn(files, path) && !earlier.includes(path))
  if (inTheWay)
    throw new CommandError(
      `${join(folder, inTheWay)} was not made by postcard build. Move it, or name another folder with --out.`,
      EXIT.usage,
    )
  for (const path of earlier) rmSync(join(folder, path))
  // The list goes first, so that a build which is cut short can be run again.
  writeFiles(folder, { [LIST]: `${Object.keys(files).join('\n')}\n`, ...files })
}
