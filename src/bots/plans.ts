import type { Game, Random, SeatView, Shuffle } from '../games/game.ts'
import { seatView } from '../games/view.ts'

/** One request's worth of moves: any that are not final, and then one that is. */
export type Plan = object[]

const MOST_PLANS = 120

/** The same for positions that differ only in the names of places, such as which corner took a king. */
function shapeOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value)
  return `[${Array.isArray(value) ? value.map(shapeOf) : Object.values(value).map(shapeOf).sort()}]`
}

/**
 * The different ways to play on to a final move. The standard bot's comes first, then those that depart from it
 * once, and so on. Moves that are not final turn up no card, so any sampled `world` gives the same plans.
 */
export function plansFor(
  game: Game,
  world: object,
  { seat, options }: SeatView,
  random: Random,
  shuffle: Shuffle,
): Plan[] {
  const plans: Plan[] = []
  const seen = new Set<string>()
  const departures: { from: object; moves: Plan }[] = [{ from: world, moves: [] }]

  function follow(state: object, moves: Plan): void {
    const view = seatView(game, state, options, seat)
    const legal = game.legalMoves(view)
    const shape = `${legal.length} ${shapeOf(view.table)}`
    if (seen.has(shape)) return
    seen.add(shape)
    const usual = game.standardMove(view, random)
    const usualNotation = game.formatMove(usual)
    if (game.isFinal(view, usual)) plans.push([...moves, usual])
    else follow(game.apply(state, usual, shuffle).state, [...moves, usual])
    for (const move of legal) {
      if (game.formatMove(move) === usualNotation) continue
      if (game.isFinal(view, move)) plans.push([...moves, move])
      else departures.push({ from: state, moves: [...moves, move] })
    }
  }

  for (const { from, moves } of departures) {
    if (plans.length >= MOST_PLANS) break
    const last = moves.at(-1)
    follow(last ? game.apply(from, last, shuffle).state : from, moves)
  }
  return plans
}
