import { type Card, cardsIn, inPackOrder, withoutCards } from '../cards/card.ts'
import { plural } from '../cards/words.ts'
import type { CardPick, Game, Illegal, SeatView } from './game.ts'

/** What a game says of its moves, before Postcard holds it to them. */
export type Offers = Pick<Game, 'legalMoves' | 'pickOf' | 'formatMove' | 'check'>

/** The reason for which Postcard itself refuses a move, in any game. */
export const NOT_LISTED = 'not-listed'

/** A move's list of cards, or null if it has none. */
export function listIn(move: object): Card[] | null {
  return 'cards' in move && Array.isArray(move.cards) ? cardsIn(move.cards) : null
}

/** A move's notation, up to its list of cards. */
export function prefixOf({ formatMove }: Pick<Game, 'formatMove'>, move: object): string {
  return formatMove({ ...move, cards: [] }).trim()
}

/** "3 cards", or "3 to 5 cards". */
export function howMany({ min, max }: Pick<CardPick, 'min' | 'max'>): string {
  return `${min === max ? '' : `${min} to `}${plural(max, 'card')}`
}

export function describePick(pick: CardPick & { prefix: string }): string {
  return `After "${pick.prefix}", name ${howMany(pick)} of your choice from ${pick.cards.join(' ')}.`
}

export interface Offer {
  key: string
  move: object
  pick: (CardPick & { prefix: string }) | null
}

/** The same for two moves whose lists differ only in order. */
function keyOf({ formatMove }: Offers, move: object): string {
  const cards = listIn(move)
  return formatMove(cards ? { ...move, cards: inPackOrder(cards) } : move)
}

/** The legal moves as clients get them: each once, and of those that differ only in picked cards, just the first. */
export function offersOf(game: Offers, view: SeatView): Offer[] {
  const offers = new Map<string, Offer>()
  for (const move of game.legalMoves(view)) {
    const pick = listIn(move) && game.pickOf(move, view)
    const key = pick ? prefixOf(game, move) : keyOf(game, move)
    if (offers.has(key)) continue
    const max = pick ? Math.min(pick.max, pick.cards.length) : 0
    offers.set(key, { key, move, pick: pick && { cards: pick.cards, min: pick.min, max, prefix: key } })
  }
  return [...offers.values()]
}

function misfit(pick: CardPick, cards: Card[]): string | null {
  if (cards.length < pick.min || cards.length > pick.max) return `Name ${howMany(pick)}, not ${cards.length}.`
  const [stray] = withoutCards(cards, pick.cards)
  if (!stray) return null
  return pick.cards.includes(stray)
    ? `${stray} is named too often.`
    : `${stray} is not among the cards that you may pick.`
}

/** A move must be on offer, whatever the game's own `check` says, so a gap in that lets nobody cheat. */
export function checkOffered(game: Offers, view: SeatView, move: object): Illegal | null {
  const offers = offersOf(game, view)
  const picks = offers.flatMap(({ pick }) => pick ?? [])
  const prefix = picks.length > 0 && prefixOf(game, move)
  const pick = picks.find((offered) => offered.prefix === prefix)
  const detail = pick && misfit(pick, listIn(move) ?? [])
  if (detail) return { reason: NOT_LISTED, detail }
  const illegal = game.check(view, move) ?? null
  if (illegal || pick) return illegal
  const key = keyOf(game, move)
  if (offers.some((offer) => offer.key === key)) return null
  const [lacking] = withoutCards(cardsIn(move), cardsIn(view))
  const why = lacking ? `: you do not hold ${lacking}` : ''
  return { reason: NOT_LISTED, detail: `"${game.formatMove(move)}" is not legal now${why}.` }
}
