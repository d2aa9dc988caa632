import { plural } from '../../shell/words.ts'
import { countCards } from '../pieces.tsx'
import { cardName } from '../playing-card.tsx'
import { admits, buttonId, isBare, isReady, type Offer, type Pile } from './offers.ts'
import type { Selection } from './selection.ts'

const howMany = ({ min, max }: Offer): string => `${min === max ? '' : `${min} to `}${countCards(max)}`

/** A pile, for a screen reader. */
export function describePile({ label, cards, faceDown, spread, note }: Pile): string {
  const [top] = cards.slice(-1).map(cardName)
  const faces = spread || cards.length < 2 ? cards.map(cardName) : [`${countCards(cards.length)}, ${top} on top`]
  const parts = [...(faceDown > 0 ? [`${countCards(faceDown)} face down`] : []), ...faces]
  return `${label}: ${parts.join(', ') || 'empty'}${note ? `; ${note}` : ''}`
}

/** A button's words. Two moves with one label are told apart by their notation. */
export function labelOf({ move }: Offer, beside: Offer[]): string {
  const isShared = beside.some((other) => other.move !== move && other.move.label === move.label)
  return isShared ? `${move.label} (${move.pick?.prefix ?? move.notation})` : move.label
}

function firstStep(offers: Offer[]): string {
  const [first, second] = offers
  if (first?.move.pick && !second) return `Pick ${howMany(first)}.`
  const handles = offers.flatMap((offer) => offer.handles)
  if (handles.length === 0) return 'Choose your move.'
  const kinds = new Set(handles.map(({ card }) => (card ? 'card' : 'pile')))
  return `Pick a ${[...kinds].join(' or ')} with a gold edge${offers.some(isBare) ? ', or use a button' : ''}.`
}

function nextStep(offers: Offer[], { picked, to }: Selection): string {
  if (to) return 'Several moves lead there. Choose one.'
  const open = offers.filter((offer) => admits(offer, picked))
  const ready = open.filter((offer) => isReady(offer, picked))
  if (ready.length === 0) {
    const wanted = Math.min(...open.map(({ min }) => min)) - picked.length
    return `Pick ${plural(wanted, 'more card')}.`
  }
  const how = ready.some((offer) => offer.to) ? 'an outlined place, or a button' : 'a button to play'
  return `Now pick ${how}${open.some(({ max }) => max > picked.length) ? ', or more cards' : ''}.`
}

/** Why a tap did nothing. */
function whyNot(offers: Offer[], { picked, miss }: Selection): string {
  const pressed = offers.find((offer) => buttonId(offer) === miss)
  if (pressed) return isBare(pressed) ? '' : `That takes ${howMany(pressed)}.`
  if (picked.length === 0) return 'No move starts there.'
  const isEarly = offers.some((offer) => offer.to === miss && admits(offer, picked))
  return isEarly ? 'That takes more cards.' : 'No move leads there.'
}

/** What the player can do next. */
export function advice(offers: Offer[], selection: Selection): string {
  const { picked, asked, miss } = selection
  if (asked) return 'Are you sure? This move cannot be undone.'
  if (miss && offers.some((offer) => admits(offer, [miss])))
    return 'That does not go with those you have picked. Put one back first.'
  const step = picked.length > 0 ? nextStep(offers, selection) : firstStep(offers)
  return miss ? `${whyNot(offers, selection)} ${step}` : step
}
