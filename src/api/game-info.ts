import * as z from 'zod'
import { botLevelsOf } from '../bots/bots.ts'
import type { Catalogue } from '../games/catalogue.ts'
import type { Game } from '../games/game.ts'
import type { GameInfo } from '../protocol/games.ts'
import { digest } from '../protocol/secrets.ts'

const described = new Map<Game, GameInfo>()
const tags = new Map<Catalogue, string>()

/** Made on first use, to keep the Worker's start short. */
export function gameInfo(game: Game): GameInfo {
  const { id, name, rulesVersion, minSeats, maxSeats, rules, reasons, shortOptions, schemas } = game
  const info = described.get(game) ?? {
    id,
    name,
    rulesVersion,
    minSeats,
    maxSeats,
    bots: botLevelsOf(game),
    forcedMoves: game.forcedMove !== undefined,
    rules,
    reasons,
    shortOptions,
    schemas: {
      options: z.toJSONSchema(schemas.options, { io: 'input' }),
      move: z.toJSONSchema(schemas.move, { io: 'input' }),
      table: z.toJSONSchema(schemas.table, { io: 'input' }),
      ...(schemas.privateView && { privateView: z.toJSONSchema(schemas.privateView, { io: 'input' }) }),
    },
  }
  described.set(game, info)
  return info
}

/** Changes whenever the list of games does. The web table's page carries it, and fetches only a list that it lacks. */
export function tagOfGames(games: Catalogue): string {
  const tag = tags.get(games) ?? digest(JSON.stringify(games.latest.map(gameInfo)))
  tags.set(games, tag)
  return tag
}
