import { type Card, cardsIn } from '../cards/card.ts'
import { shuffled } from '../games/expert.ts'
import type { Game } from '../games/game.ts'
import { type MatchState, positionOf } from '../match/state.ts'
import type { Viewer } from './given.ts'
import { cardsShown } from './random-play.ts'
import type { Moment } from './rule.ts'

export const countOf = (card: Card, cards: readonly Card[]): number => cards.filter((each) => each === card).length
export const packIn = (game: Game, match: MatchState): readonly Card[] => game.pack(match.options, match.seats.length)

/** A copy in which each card but the known ones has changed places with another that has as many copies. */
export function swapHidden<Value>({ game, before, random }: Moment, value: Value, known: readonly Card[]): Value {
  const pack = packIn(game, before)
  const hidden = shuffled([...new Set(pack)], random).filter((card) => !known.includes(card))
  const swaps = new Map<unknown, unknown>()
  for (const copies of new Set(hidden.map((card) => countOf(card, pack)))) {
    const ring = hidden.filter((card) => countOf(card, pack) === copies)
    for (const [index, card] of ring.entries()) swaps.set(card, ring.at(index - 1))
  }
  return JSON.parse(JSON.stringify(value), (_key, part) => swaps.get(part) ?? part)
}

/** Whether the seat has held this card, or been told of it, since it came into its private view or in that deal. */
function hasSeen({ game, played, index }: Moment, seat: number, card: Card, isAfter: boolean): boolean {
  const changes = [played.start, ...played.plies.slice(0, isAfter ? index + 1 : index).map(({ after }) => after)]
  for (const change of changes.reverse()) {
    const state = positionOf(change.match)
    if ([...game.hand(state, seat), ...cardsShown(game, change, seat)].includes(card)) return true
    const isDeal = change.events.some(({ raw }) => raw.type === 'deal.started')
    if (isDeal && !cardsIn(game.privateView?.(state, seat)).includes(card)) break
  }
  return false
}

/** What a viewer may know besides the table: its hand, what it has seen of its private view, and what the rules give away. */
export function knownTo(moment: Moment, viewer: Viewer, state: object): Card[] {
  const { game, before } = moment
  const told = game.givesAway(state, null)
  if (viewer === null) return [...told]
  const privately = cardsIn(game.privateView?.(state, viewer))
  const isAfter = state !== before.position
  return [...told, ...game.hand(state, viewer), ...privately.filter((card) => hasSeen(moment, viewer, card, isAfter))]
}
