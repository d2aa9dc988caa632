import { z } from 'zod'
import { chooseMove } from '../../../src/bots/bots.ts'
import { seededRandom } from '../../../src/bots/random.ts'
import { type Card, isCard, PACK } from '../../../src/cards/card.ts'
import { seedFromText } from '../../../src/cards/shuffle.ts'
import type { Game, Random } from '../../../src/games/game.ts'
import { checkMatchRequest, createMatch, newMatchOf } from '../../../src/match/create.ts'
import type { Change } from '../../../src/match/draft.ts'
import { viewEvent } from '../../../src/match/event-view.ts'
import { playMoves } from '../../../src/match/moves.ts'
import { playerSeat } from '../../../src/match/seats.ts'
import type { MatchState } from '../../../src/match/state.ts'
import { viewOfSeat } from '../../../src/match/turns.ts'
import { createMatchBodySchema } from '../../../src/protocol/match-requests.ts'
import type { Outcome } from '../../../src/protocol/refusal.ts'
import { deepFreeze } from './support.ts'

const MOST_MOVES = 50_000

export interface Ply {
  before: MatchState
  seat: number
  move: object
  after: Change
  /** The cards that have been named in an event that everyone saw, and have stayed on the table since. */
  faceUp: Card[]
}

export function accepted<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Error(outcome.detail)
  return outcome.value
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random(items.length)]
  if (item === undefined) throw new Error('There is nothing to pick')
  return item
}

export function cardsIn(value: unknown): Card[] {
  if (isCard(value)) return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(cardsIn) : []
}

/** The cards that a change's events name to a spectator. */
export function cardsShown(game: Game, { match, events }: Change): Card[] {
  return events.flatMap((event) => cardsIn(viewEvent(game, match, event, 'spectator').data))
}

export function eventsOf({ start, plies }) {
  return [start, ...plies.map(({ after }) => after)].flatMap(({ events }) => events)
}

function fieldsOf(schema: z.core.JSONSchema.BaseSchema) {
  return Object.entries(schema.properties ?? {}).flatMap(([name, field]) =>
    typeof field === 'object' ? [{ name, field }] : [],
  )
}

/** The values that a field of a move or an option can take. A text field with no list of values is a card. */
function valuesOfField(field): unknown[] {
  if (field.const !== undefined) return [field.const]
  if (field.enum) return field.enum
  if (field.type === 'boolean') return [true, false]
  if (field.type !== 'integer') return [...PACK]
  return Array.from({ length: field.maximum - field.minimum + 1 }, (_, index) => field.minimum + index)
}

/** Every move that the game's schema allows, legal or not. */
export function everyMove(game: Game): object[] {
  const schema = z.toJSONSchema(game.schemas.move, { io: 'input' })
  return (schema.oneOf ?? [schema]).flatMap((shape) =>
    fieldsOf(shape).reduce<object[]>(
      (moves, { name, field }) => [
        ...moves.flatMap((move) => valuesOfField(field).map((value) => ({ ...move, [name]: value }))),
        ...(shape.required?.includes(name) ? [] : moves),
      ],
      [{}],
    ),
  )
}

function randomOptions(game: Game, random: Random): object {
  const chosen = fieldsOf(z.toJSONSchema(game.schemas.options)).map(({ name, field }) => {
    if (field.type !== 'integer') return [name, pick(valuesOfField(field), random)]
    // The largest targets and limits would only make the same play last longer.
    const { minimum = 0, maximum = 0 } = field
    const most = Math.min(maximum, Number(field.default) * 2)
    return [name, random(5) === 0 ? minimum : minimum + random(most - minimum + 1)]
  })
  return Object.fromEntries(chosen)
}

function randomStart(game: Game, seed: string, random: Random): Change {
  const seats = game.minSeats + random(game.maxSeats - game.minSeats + 1)
  const options = game.schemas.options.parse(randomOptions(game, random))
  if (game.checkOptions(options, seats)) return randomStart(game, seed, random)
  const plan = accepted(checkMatchRequest(game, createMatchBodySchema.parse({ game: game.id, seats, options })))
  const profile = (seat: number) => ({
    id: `player-${seat}`,
    name: `Player ${seat}`,
    revision: 1,
    awayUntil: null,
    bot: false,
  })
  const players = Array.from({ length: seats }, (_, seat) => ({ ...playerSeat(profile(seat)), entropy: `e${seat}` }))
  const founding = { ...newMatchOf(game, 'match', plan, profile(0)), seats: players }
  return createMatch(game, founding, { seed: seedFromText(seed), botSeed: seed, inviteCode: 'code' }, 0)
}

/** A whole match with random seats and options. Each state is frozen, so that changing one throws. */
export function randomMatch(game: Game, seed: string) {
  const random = seededRandom(seed)
  const start = deepFreeze(randomStart(game, seed, random))
  // Chance alone seldom wins a game, so some matches mix in better moves.
  const skill = pick([0, 50, 95, 100], random)
  const plies: Ply[] = []
  let after = start
  let faceUp: Card[] = []
  while (after.match.turn && plies.length < MOST_MOVES) {
    const before = after.match
    const { seat } = after.match.turn
    const view = viewOfSeat(game, before, seat)
    const shown = cardsShown(game, after)
    faceUp = cardsIn(view.table).filter((card) => shown.includes(card) || faceUp.includes(card))
    const move = chooseMove(random(100) < skill ? 'standard' : 'random', game, view, random)
    after = deepFreeze(accepted(playMoves(game, before, seat, { moves: [move], expectedVersion: null }, 0)))
    plies.push({ before, seat, move, after, faceUp })
  }
  return { start, plies, end: after.match }
}
