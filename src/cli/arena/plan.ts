import { statSync } from 'node:fs'
import { RuleError } from '../../engine/rule-error.ts'
import { findGame, planMatch } from '../../engine/steps.ts'
import type { Catalogue } from '../../games/catalogue.ts'
import type { Game } from '../../games/game.ts'
import { checkBots } from '../../match/seats.ts'
import { type BotLevel, botLevelSchema } from '../../protocol/games.ts'
import { CommandError, EXIT } from '../command-error.ts'

export interface Flags {
  deals: number
  playouts: number
  seed: string
  timeout: number
  option?: object
}

/** A command line that has passed every check. */
export interface Plan extends Omit<Flags, 'option'> {
  game: Game
  options: object
  /** A level or a file, for each seat. */
  names: string[]
}

const misuse = (message: string): CommandError => new CommandError(message, EXIT.usage)

export function levelOf(name: string): BotLevel | null {
  return botLevelSchema.safeParse(name).data ?? null
}

function checkEntrant(game: Game, name: string): void {
  const level = levelOf(name)
  if (level && checkBots(game, [level], '')) throw misuse(`${game.name} has no ${level} bot.`)
  if (!level && !statSync(name, { throwIfNoEntry: false })?.isFile())
    throw misuse(`${name} is neither a file nor a level. The levels are ${botLevelSchema.options.join(', ')}.`)
}

export function readPlan(games: Catalogue, id: string, names: string[], { option, ...flags }: Flags): Plan {
  if (flags.deals < 2) throw misuse('A margin takes at least 2 deals.')
  if (flags.playouts < 1 || flags.timeout < 1) throw misuse('--playouts and --timeout must be more than 0.')
  try {
    const game = findGame(games, id)
    for (const name of names) checkEntrant(game, name)
    if (names.length < game.minSeats)
      throw misuse(`${game.name} needs a bot for each seat: name at least ${game.minSeats}.`)
    const dealing = { options: { ...game.shortOptions, ...option }, seats: names.length }
    planMatch(game, { ...dealing, seed: `${flags.seed}:${flags.deals}` })
    return { ...flags, game, options: dealing.options, names }
  } catch (error) {
    throw error instanceof RuleError ? misuse(error.message) : error
  }
}
