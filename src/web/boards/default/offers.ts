import { type Card, cardsIn, withoutCards } from '../../../cards/card.ts'
import { type LegalMove, withPicked } from '../../../client/index.ts'
import type { LookSpot } from '../../rules/index.ts'
import { keyed } from '../copies.ts'

export const HAND = 'hand'
/** Holds the cards of a pick that lie nowhere in the layout. */
const SPARE = 'spare'

/** What can be picked up: one card, a whole pile, or a button. */
export interface Handle {
  id: string
  card?: Card
}

/** A place for cards, with an id that no card and no button has. */
export interface Pile extends LookSpot {
  /** Its cards, if they are picked one by one. Otherwise it is picked as a whole, by its id. */
  handles?: (Handle & { card: Card })[]
}

/** A legal move, and the way to make it: pick from `min` to `max` of its handles, and then its pile or its button. */
export interface Offer {
  move: LegalMove
  handles: Handle[]
  /** What the picked cards must be among. */
  cards: Card[]
  min: number
  max: number
  to: string | null
}

export const pileId = (spot: string): string => (spot === HAND ? HAND : `pile:${spot}`)
export const buttonId = ({ move }: Pick<Offer, 'move'>): string => `move:${move.notation}`

/** Whether the move is made with its button alone. */
export const isBare = (offer: Offer): boolean => offer.min === 0

const holdsAll = (cards: Card[], wanted: Card[]): boolean => withoutCards(wanted, cards).length === 0

/** The cards that a move takes from a pile: its list, or else the first that it names. Others say where they go. */
function takenFrom({ cards }: Pile, move: object): Card[] {
  const list = 'cards' in move ? cardsIn(move.cards) : []
  if (list.length > 0 && holdsAll(cards, list)) return list
  return cardsIn(['card' in move && move.card, move])
    .filter((card) => cards.includes(card))
    .slice(0, 1)
}

/** The piles in which a move's cards are picked one by one, and those cards. */
function cardsOf({ move, from, pick }: LegalMove, piles: Pile[]): { sources: Pile[]; cards: Card[] } {
  const named = piles.find(({ id }) => from !== null && id === pileId(from))
  if (pick) {
    const whole = [named ?? [], piles.toReversed()].flat().find(({ cards }) => holdsAll(cards, pick.cards))
    const sources = whole ? [whole] : piles.filter(({ cards }) => cards.some((card) => pick.cards.includes(card)))
    return { sources, cards: pick.cards }
  }
  const cards = named ? takenFrom(named, move) : []
  const isTopCard = named?.id !== HAND && cards.length === 1 && cards[0] === named?.cards.at(-1)
  return { sources: named && cards.length > 0 && !(isTopCard && !named.spread) ? [named] : [], cards }
}

/** A pile for the cards that a pick offers and no other pile shows, if there are any. */
export function sparePile(moves: LegalMove[], piles: Pile[]): Pile[] {
  const shown = piles.flatMap(({ cards }) => cards)
  const cards: Card[] = []
  for (const { pick } of moves) if (pick) cards.push(...withoutCards(pick.cards, [...shown, ...cards]))
  return cards.length > 0 ? [{ id: SPARE, label: 'To pick from', cards, faceDown: 0, spread: true }] : []
}

function withHandles(pile: Pile): Pile {
  const prefix = pile.id === HAND ? '' : `card:${pile.id}:`
  return { ...pile, handles: keyed(pile.cards).map(({ card, key }) => ({ id: prefix + key, card })) }
}

/** Gives every move a way to be made. One whose spots are missing from the layout gets a button. */
export function offersOf(moves: LegalMove[], laid: Pile[]): { offers: Offer[]; piles: Pile[] } {
  const wants = moves.map((move) => ({ move, ...cardsOf(move, laid) }))
  const opened = new Set([HAND, ...wants.flatMap(({ sources }) => sources.map(({ id }) => id))])
  const piles = laid.map((pile) => (opened.has(pile.id) ? withHandles(pile) : pile))
  const find = (spot: string | null): Pile | undefined => piles.find(({ id }) => spot !== null && id === pileId(spot))

  const offers = wants.map(({ move, sources, cards }): Offer => {
    const to = find(move.to)?.id ?? null
    if (sources.length > 0 || move.pick) {
      const handles = sources.flatMap((pile) => withHandles(pile).handles ?? [])
      const { min, max } = move.pick ?? { min: cards.length, max: cards.length }
      return { move, handles: handles.filter(({ card }) => cards.includes(card)), cards, min, max, to }
    }
    // A move that has only a `to` is picked up there.
    const pile = find(move.from ?? move.to)
    return pile && !pile.handles
      ? { move, handles: [{ id: pile.id }], cards: [], min: 1, max: 1, to: to === pile.id ? null : to }
      : { move, handles: [], cards: [], min: 0, max: 0, to: null }
  })
  return { offers, piles }
}

function cardsPicked({ handles }: Offer, picked: string[]): Card[] {
  return picked.flatMap((id) => handles.find((handle) => handle.id === id)?.card ?? [])
}

/** Whether these handles, perhaps with more, would make the move. */
export function admits(offer: Offer, picked: string[]): boolean {
  return (
    picked.length <= offer.max &&
    picked.every((id) => offer.handles.some((handle) => handle.id === id)) &&
    holdsAll(offer.cards, cardsPicked(offer, picked))
  )
}

export const isReady = (offer: Offer, picked: string[]): boolean => picked.length >= offer.min && admits(offer, picked)

/** The move to send. A pick's cards go in the order in which they were picked, since a game may care. */
export function moveOf(offer: Offer, picked: string[]): LegalMove {
  const { move } = offer
  return move.pick ? { ...move, notation: withPicked(move, cardsPicked(offer, picked)) } : move
}

/** The handles and the pile with which a hinted move is made. Its notation has the cards of a pick. */
export function wayOf(hinted: LegalMove, offers: Offer[]): string[] {
  const offer = offers.find(({ move }) => move.move === hinted.move)
  if (!offer) return []
  const listed = hinted.pick && cardsIn(hinted.notation.slice(hinted.pick.prefix.length).split(' '))
  const wanted = keyed(listed ?? offer.cards).map(({ key }) => key)
  const held = keyed(offer.handles.map(({ card }) => card ?? ''))
  const handles = offer.handles.filter(({ card }, index) => !card || wanted.includes(held[index]?.key ?? ''))
  return [...handles.map(({ id }) => id), offer.to ?? buttonId(offer)]
}
