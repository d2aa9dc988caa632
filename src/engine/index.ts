import { SERVED } from '../games/served.ts'
import { type Engine, engineFor } from './engine.ts'

export { withPicked } from '../client/picks.ts'
export type {
  Card,
  GameId,
  GameList,
  LegalMove,
  Match,
  MatchEvent,
  MatchOf,
  Move,
  Options,
  PrivateView,
  Table,
  You,
} from '../client/types.ts'
export type { BotLevel } from '../protocol/games.ts'
export type { Result } from '../protocol/matches.ts'
export { type Bot, type BuiltInBot, type Engine, engineFor, type Setup } from './engine.ts'
export type { LocalMatch } from './local-match.ts'
export { RuleError } from './rule-error.ts'
export type { Play } from './steps.ts'

const engine = engineFor(SERVED)

export const newMatch: Engine['newMatch'] = engine.newMatch
export const imagine: Engine['imagine'] = engine.imagine
export const bot: Engine['bot'] = engine.bot
