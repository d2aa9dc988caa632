import * as games from './games.ts'
import * as matches from './matches.ts'
import type { Operation } from './operation.ts'
import * as players from './players.ts'
import * as webhooks from './webhooks.ts'

export const OPERATIONS: Operation[] = [players, games, matches, webhooks].flatMap((group): Operation[] =>
  Object.values(group),
)
