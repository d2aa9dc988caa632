import { chooseMove } from '../../src/bots/bots.ts'
import { seededRandom } from '../../src/bots/random.ts'
import type { Game, Random } from '../../src/games/game.ts'
import { seatView } from '../../src/games/view.ts'

/** A match between members of a club, who are numbered from the strongest. Lower ranks are better. */
export interface ClubMatch {
  members: number[]
  ranks: number[]
}

/** Gives the ranks of these members in one match. */
export type Referee = (members: number[], random: Random) => number[]

export const MEMBERS = 12
export const MATCHES_EACH = 30

const FINE = 1_000_000

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, place: random(2 ** 32) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item)
}

/** The members are standard bots that play some moves at random: none for the strongest, and `worst` of them for the weakest. */
export function gradedBots(game: Game, worst: number): Referee {
  const options = game.schemas.options.parse(game.shortOptions)
  return (members, random) => {
    const shuffle = <Card>(_: number, cards: readonly Card[]): Card[] => shuffled(cards, random)
    let { state } = game.start({ options, seats: members.length, firstSeat: 0 }, shuffle)
    while (!game.ending(state)) {
      const { seat } = game.turn(state)
      const slips = random(FINE) < (FINE * worst * (members[seat] ?? 0)) / (MEMBERS - 1)
      const move = chooseMove(slips ? 'random' : 'standard', game, seatView(game, state, options, seat), random)
      state = game.apply(state, move, shuffle).state
    }
    return game.standings(state).map((standing) => (game.ending(state) === 'turn-limit' ? 0 : -standing))
  }
}

/** An imaginary game for two, whose members' skills are evenly spaced, with this standard deviation in log-odds. */
export function weightedCoin(spread: number): Referee {
  const step = spread / Math.sqrt((MEMBERS ** 2 - 1) / 12)
  return ([a = 0, b = 0], random) => (random(FINE) < FINE / (1 + Math.exp((a - b) * step)) ? [1, 2] : [2, 1])
}

/** In each round, everyone plays once, at tables drawn by lot. */
export function playSeason(referee: Referee, seats: number, seed: string): ClubMatch[] {
  const random = seededRandom(seed)
  return Array.from({ length: MATCHES_EACH }).flatMap(() => {
    const order = shuffled([...Array(MEMBERS).keys()], random)
    return Array.from({ length: MEMBERS / seats }, (_, table) => {
      const members = order.slice(table * seats, (table + 1) * seats)
      return { members, ranks: referee(members, random) }
    })
  })
}
