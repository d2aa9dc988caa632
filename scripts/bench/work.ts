import { seededRandom } from '../../src/bots/random.ts'
import { seedFromText, shuffleCards } from '../../src/cards/shuffle.ts'
import type { Shuffle } from '../../src/games/game.ts'
import { kingsCorners } from '../../src/games/kings-corners/game.ts'
import { seatView } from '../../src/games/view.ts'

export interface Ply {
  seat: number
  move: object
  endsTurn: boolean
}

export const SEED_TEXT = 'bench'
export const SEED = seedFromText(SEED_TEXT)
export const OPTIONS = kingsCorners.schemas.options.parse({ target: 500, maxDeals: 200 })

function playThrough(): Ply[] {
  const shuffle: Shuffle = (index, cards) => shuffleCards(SEED, ['', ''], index, cards)
  const random = seededRandom(SEED)
  const plies: Ply[] = []
  let { state } = kingsCorners.start({ options: OPTIONS, seats: 2, firstSeat: 0 }, shuffle)
  while (!state.over) {
    const { seat, number } = state.turn
    const move = kingsCorners.standardMove(seatView(kingsCorners, state, OPTIONS, seat), random)
    state = kingsCorners.apply(state, move, shuffle).state
    plies.push({ seat, move, endsTurn: state.turn.number !== number })
  }
  return plies
}

/** One long match of real moves, worked out beforehand, so that every contender gets the same and no time goes on choosing. */
export const PLIES = playThrough()
