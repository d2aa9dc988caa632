import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Game } from '../../games/game.ts'
import { SERVED } from '../../games/served.ts'
import { safe } from '../terminal.ts'
import type { Files } from '../write-files.ts'
import type { DataFolder } from './data-folder.ts'
import { storedObjects } from './waking.ts'

/** The games of a build. Among a folder's objects, which a backup takes along, it lists each that the folder has been served with. */
export const GAMES_FILE = 'games.txt'

export function listOfGames(games: readonly Pick<Game, 'id' | 'rulesVersion'>[]): string {
  return games.map(({ id, rulesVersion }) => `${id}, version ${rulesVersion}\n`).join('')
}

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || [])

/** Says which games the folder's matches may need, and this server lacks. */
export function warnOfMissingGames(folder: DataFolder, replaced: Files | undefined): void {
  const file = join(folder.objects, GAMES_FILE)
  const served = linesOf(String(replaced?.[GAMES_FILE] ?? listOfGames(SERVED)))
  // A folder with no list has only ever had Postcard's own games.
  const listed = linesOf(existsSync(file) ? readFileSync(file, 'utf8') : listOfGames(SERVED))
  const gone = listed.filter((game) => !served.includes(game))
  const missing = gone.length > 0 && storedObjects(folder).some((name) => name.startsWith('MatchObject/')) ? gone : []
  const all = [...served, ...missing]
  if (all.join() !== listed.join()) writeFileSync(file, `${all.join('\n')}\n`, { mode: 0o600 })
  if (missing.length === 0) return
  console.error(
    safe(`This server lacks games that its data folder has been served with: ${missing.join('; ')}.
Any matches of those are kept whole, and nobody’s time runs out, until you serve them again, with --games or without.
If you have given one up, delete its line from ${file}.`),
  )
}
