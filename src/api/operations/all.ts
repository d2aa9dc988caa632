import * as company from './company.ts'
import * as games from './games.ts'
import * as matches from './matches.ts'
import type { Operation } from './operation.ts'
import * as players from './players.ts'
import * as tokens from './tokens.ts'
import * as webhooks from './webhooks.ts'

export const OPERATIONS: Operation[] = [players, tokens, games, matches, company, webhooks].flatMap(
  (group): Operation[] => Object.values(group),
)
