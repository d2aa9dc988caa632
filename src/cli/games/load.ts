import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { Option } from 'commander'
import type { OutputFile } from 'esbuild'
import { Catalogue } from '../../games/catalogue.ts'
import { SERVED } from '../../games/served.ts'
import { CommandError, EXIT } from '../command-error.ts'
import { inPackage } from '../package.ts'
import { compileGames } from './compile.ts'

const wrong = (message: string): CommandError => new CommandError(message, EXIT.usage)

export function gamesOption(): Option {
  return new Option('--games <file>', 'a file whose default export is the list of games (default: Postcard’s own)')
}

/** An error, with the first place in its stack that the games' author wrote. */
function describeThrown(error: unknown): string {
  const frames =
    error instanceof Error ? [...(error.stack ?? '').matchAll(/^\s+at (?:.*? \()?(.+):(\d+):\d+\)?$/gm)] : []
  const places = frames.map(([, path = '', line]) => `${path.startsWith('file:') ? fileURLToPath(path) : path}:${line}`)
  const place = places.find((at) => !/^node:|node_modules/.test(at) && !at.startsWith(inPackage('dist')))
  return `${place ? `${relative('.', place)}: ` : ''}${String(error)}`
}

async function importList(file: string, compiled: OutputFile[]): Promise<unknown> {
  const textOf = (ending: string): string => compiled.find(({ path }) => path.endsWith(ending))?.text ?? ''
  const map: { sources: string[] } = JSON.parse(textOf('.map'))
  const sources = map.sources.map((source) => pathToFileURL(decodeURI(source)).href)
  const folder = mkdtempSync(join(tmpdir(), 'postcard-games-'))
  try {
    writeFileSync(join(folder, 'games.map'), JSON.stringify({ ...map, sources }))
    writeFileSync(join(folder, 'games.mjs'), `${textOf('.js')}//# sourceMappingURL=games.map\n`)
    process.setSourceMapsEnabled(true)
    return (await import(pathToFileURL(join(folder, 'games.mjs')).href)).SERVED
  } catch (error) {
    throw wrong(`${file} threw as it was loaded.\n${describeThrown(error)}`)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** Runs what `compileGames` made of `file`. */
export async function importGames(file: string, compiled: OutputFile[]): Promise<Catalogue> {
  const list = await importList(file, compiled)
  if (!Array.isArray(list)) {
    const fault = list === undefined ? `${file} has no default export.` : `The default export of ${file} is not a list.`
    throw wrong(`${fault} Write: export default [myGame]`)
  }
  try {
    return new Catalogue(list)
  } catch (error) {
    throw wrong(`${file}: ${error instanceof Error ? error.message : error}`)
  }
}

/** The games of `--games`, for a command that plays them itself. */
export async function loadGames(file: string | undefined): Promise<Catalogue> {
  return file === undefined ? new Catalogue(SERVED) : importGames(file, await compileGames(file))
}
