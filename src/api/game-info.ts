import * as z from 'zod'
import { botLevelsOf } from '../bots/bots.ts'
import type { Game } from '../games/game.ts'
import type { GameInfo } from '../protocol/games.ts'

const described = new Map<Game, GameInfo>()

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
