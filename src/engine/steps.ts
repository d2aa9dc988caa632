// The server's own match code, with no clock and no accounts.
import type { GameId, GameList, IdIn, LegalMove, Match, MatchEvent, Move, Served } from '../client/types.ts'
import type { Catalogue } from '../games/catalogue.ts'
import type { Game } from '../games/game.ts'
import { checkMatchRequest, createMatch, type NewMatch, unknownGame } from '../match/create.ts'
import type { Change } from '../match/draft.ts'
import { notActive } from '../match/ending.ts'
import { viewEvent } from '../match/event-view.ts'
import { playMoves, readMoves } from '../match/moves.ts'
import { openSeat } from '../match/seats.ts'
import type { LoggedEvent, MatchState, Secrets } from '../match/state.ts'
import { viewMatch } from '../match/view.ts'
import { createMatchBodySchema } from '../protocol/match-requests.ts'
import { validateBody } from '../protocol/validate.ts'
import { splitMoves } from '../protocol/wording.ts'
import { copyOf } from './copy.ts'
import { invalid, RuleError, valueOrThrow } from './rule-error.ts'

/** An object, an entry of `legalMoves`, or notation such as "play 7H N, end"; or a list of those. */
export type Play<Id extends IdIn<Games> = GameId, Games extends GameList = Served> =
  OneMove<Id, Games> | readonly OneMove<Id, Games>[]
type OneMove<Id extends IdIn<Games>, Games extends GameList> = string | Move<Id, Games> | LegalMove<Id, Games>

export interface Dealing {
  options?: object
  /** The default is the fewest that the game takes. */
  seats?: number
  /** It deals the same cards as a server does for this `practice.seed`. The default is a random one. */
  seed?: string | number
  /** Cards to put on top of the first shuffle, top first, for a test on a fixed deal. */
  deck?: readonly string[]
  /** The default comes from the seed. */
  firstSeat?: number
}

// A practice match takes its secrets from its seed.
export const NO_SECRETS: Secrets = { seed: '', botSeed: '', inviteCode: '' }

export function findGame(games: Catalogue, id: string, rulesVersion?: number): Game {
  const game = games.find(id, rulesVersion)
  if (game) return game
  if (!games.find(id)) throw new RuleError(unknownGame(games, String(id)))
  throw invalid(`Version ${rulesVersion} of ${id} is not in this version of the package.`)
}

export function planMatch(game: Game, { options, seats, seed = Math.random(), deck, firstSeat }: Dealing): NewMatch {
  const practice = { seed: String(seed), deck, firstSeat }
  const body = { game: game.id, options, seats, clock: { turnSeconds: null }, practice }
  const request = valueOrThrow(checkMatchRequest(game, valueOrThrow(validateBody(createMatchBodySchema, body))))
  return {
    id: 'm_engine',
    rulesVersion: game.rulesVersion,
    settings: request.settings,
    seats: Array.from({ length: request.seats }, (_, seat) => ({
      ...openSeat(),
      kind: 'player',
      player: `p_${seat}`,
      name: `Seat ${seat}`,
    })),
    host: 0,
  }
}

export function dealMatch(game: Game, dealing: Dealing): Change {
  return createMatch(game, planMatch(game, dealing), NO_SECRETS, 0)
}

function readInput(input: unknown): (string | object)[] {
  if (typeof input === 'string') return splitMoves(input)
  if (typeof input !== 'object' || input === null)
    throw invalid(`A move is an object or notation, not ${String(input)}.`)
  if (input instanceof Promise) throw invalid('A move is an object or notation, not a promise. Await it first.')
  return 'notation' in input ? readInput(input.notation) : [input]
}

/** Plays for the seat to move. The moves come from other people's programs, and so may be anything. */
export function playInput(game: Game, match: MatchState, input: unknown): Change {
  if (!match.turn) throw new RuleError(notActive(match))
  const moves = [input].flat().flatMap(readInput)
  if (moves.length === 0) throw invalid('There must be at least one move.')
  return valueOrThrow(playMoves(game, match, match.turn.seat, valueOrThrow(readMoves(game, { moves })), 0))
}

function checkSeat({ seats }: MatchState, seat: number | null): void {
  if (seat !== null && !(Number.isInteger(seat) && seats[seat]))
    throw invalid(`The seats are 0 to ${seats.length - 1}, not ${seat}. Null is a spectator.`)
}

export function viewFor<Id extends IdIn<Games> = GameId, Games extends GameList = Served>(
  game: Game,
  match: MatchState,
  seat: number | null,
): Match<Id, Games> {
  checkSeat(match, seat)
  return copyOf(viewMatch(game, match, { seat, inviteOrigin: null }))
}

export function eventsFor<Games extends GameList = Served>(
  game: Game,
  match: MatchState,
  log: LoggedEvent[],
  seat: number | null,
): MatchEvent<Games>[] {
  checkSeat(match, seat)
  return copyOf(log.map((event) => viewEvent(game, match, event, seat ?? 'spectator')))
}
