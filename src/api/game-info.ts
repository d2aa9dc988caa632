import * as z from 'zod'
import type { Game } from '../games/game.ts'
import { botLevelSchema, type GameInfo } from '../protocol/games.ts'

const described = new Map<Game, GameInfo>()

/** Made on first use, to keep the Worker's start short. */
export function gameInfo(game: Game): GameInfo {
  const { id, name, rulesVersion, minSeats, maxSeats, rules, reasons, schemas } = game
  const info = described.get(game) ?? {
    id,
    name,
    rulesVersion,
    minSeats,
    maxSeats,
    bots: botLevelSchema.options,
    rules,
    reasons,
    schemas: {
      options: z.toJSONSchema(schemas.options, { io: 'input' }),
      move: z.toJSONSchema(schemas.move, { io: 'input' }),
      table: z.toJSONSchema(schemas.table, { io: 'input' }),
    },
  }
  described.set(game, info)
  return info
}
