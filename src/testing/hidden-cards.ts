import { type Card, cardsIn, withoutCards } from '../cards/card.ts'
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

/** Whether the seat had held this card, or been told of it, in this deal or since it came into its private view. */
function hadSeen({ game, played, index }: Moment, seat: number, card: Card): boolean {
  for (const change of [played.start, ...played.plies.slice(0, index).map(({ after }) => after)].reverse()) {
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
  const justSeen = state === before.position || privately.length === 0 ? [] : cardsShown(game, moment.after, viewer)
  const seen = privately.filter((card) => justSeen.includes(card) || hadSeen(moment, viewer, card))
  return [...told, ...game.hand(state, viewer), ...seen]
}

const TRIES = 4

/** Runs a test that swaps all cards but the known ones. If it finds a leak, this looks for a card that explains it. */
export function withCulprit(
  { game, before }: Moment,
  known: Card[],
  leakIn: (known: Card[]) => string | null,
): string | null {
  const leak = leakIn(known)
  const explains = (card: Card): boolean => Array.from({ length: TRIES }).every(() => !leakIn([...known, card]))
  const culprit = leak && withoutCards([...new Set(packIn(game, before))], known).find(explains)
  return culprit ? `${leak} It depends on where the ${culprit} is.` : leak
}
