import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Counts, Scene } from './board.ts'

const FLIGHT: KeyframeAnimationOptions = { duration: 380, easing: 'cubic-bezier(0.3, 0.1, 0.2, 1)', fill: 'backwards' }
const STAGGER = 25
const CARDS = '[data-card]:not(dialog *)'

/** What is known of the cards at one moment. `table` is any JSON that names those which are in no hand. */
interface Sight extends Counts {
  scene: Scene
  table: unknown
}

/** The middle and the shorter side of something, measured from the felt, which may itself move. */
interface Place {
  x: number
  y: number
  width: number
}

interface Drawn {
  card: string
  /** The pile or hand that it is in. */
  holder: Element | null
  element: SVGElement
  place: Place
}

interface Snapshot {
  sight: Sight
  cards: Drawn[]
  /** The face-down cards, by their pile. */
  stocks: Map<Element, { count: number; place: Place }>
}

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches

const keyOf = ({ table, scene }: Sight): string => JSON.stringify([table, scene.hands])

function placeOf(element: Element, felt: HTMLElement): Place {
  const { x, y, width, height } = element.getBoundingClientRect()
  const origin = felt.getBoundingClientRect()
  return { x: x + width / 2 - origin.x, y: y + height / 2 - origin.y, width: Math.min(width, height) }
}

function snapshot(felt: HTMLElement, sight: Sight): Snapshot {
  const cards = [...felt.querySelectorAll<SVGElement>(CARDS)].map((element) => ({
    card: element.dataset.card ?? '',
    holder: element.closest('.hand, .pile, section'),
    element,
    place: placeOf(element, felt),
  }))
  const stocks: Snapshot['stocks'] = new Map()
  for (const stock of felt.querySelectorAll('.stock'))
    stocks.set(stock.closest('.pile') ?? stock, {
      count: Number(stock.textContent),
      place: placeOf(stock.children[1] ?? stock, felt),
    })
  return { sight, cards, stocks }
}

/** Where each seat's hidden cards come from and go to. */
function seatPlaces(felt: HTMLElement): Place[] {
  return [...felt.querySelectorAll('.place')].map((seat) => ({
    ...placeOf(seat.querySelector('.card-count') ?? seat, felt),
    width: 12,
  }))
}

/** Only the transform changes, so the browser moves the card without drawing anything again. */
function fly(element: SVGElement | HTMLElement, at: Place, from: Place, to: Place, delay = 0): Animation {
  const transform = [from, to].map(
    ({ x, y, width }) => `translate(${x - at.x}px, ${y - at.y}px) scale(${width / at.width})`,
  )
  const flight = element.animate({ transform }, { ...FLIGHT, delay })
  element.toggleAttribute('data-flying', true)
  flight.onfinish = () => element.removeAttribute('data-flying')
  return flight
}

/** A card that goes into a hidden hand is no longer on the page, so a stand-in makes the trip. */
function flyStandIn(felt: HTMLElement, face: Element | undefined, from: Place, to: Place): void {
  const standIn = Object.assign(document.createElement('span'), { className: 'stand-in', ariaHidden: 'true' })
  const card =
    face?.cloneNode(true) ?? Object.assign(document.createElement('span'), { className: 'playing-card card-back' })
  if (card instanceof Element) card.removeAttribute('data-card')
  standIn.append(card)
  standIn.style.setProperty('--card-width', `${from.width}px`)
  felt.append(standIn)
  const at = { x: from.width / 2, y: from.width * 0.7, width: from.width }
  fly(standIn, at, from, to).onfinish = () => standIn.remove()
}

/** Where each card was. Copies that have stayed in their pile are paired first, so that only the other one travels. */
function origins(before: Drawn[], after: Drawn[]): Map<Drawn, Drawn> {
  const unpaired = new Set(before)
  const pairs = new Map<Drawn, Drawn>()
  for (const mustStay of [true, false])
    for (const now of after.filter((drawn) => !pairs.has(drawn))) {
      const was = [...unpaired].find(({ card, holder }) => card === now.card && (!mustStay || holder === now.holder))
      if (was && unpaired.delete(was)) pairs.set(now, was)
    }
  return pairs
}

/** A face-down pile that has more cards in one drawing than in the other. */
function fuller(one: Snapshot, other: Snapshot): Place | undefined {
  return [...one.stocks].find(([pile, { count }]) => count > (other.stocks.get(pile)?.count ?? 0))?.[1].place
}

function moveCards(felt: HTMLElement, before: Snapshot, has: Sight): void {
  for (const element of felt.querySelectorAll(CARDS)) {
    element.removeAttribute('data-flying')
    for (const flight of element.getAnimations()) flight.cancel()
  }
  // Everything is measured before anything moves, so the page is laid out once.
  const after = snapshot(felt, has)
  const seats = seatPlaces(felt)
  const had = before.sight
  const mover = had.scene.turn ?? -1
  const [wasKnown, isKnown] = [keyOf(had), keyOf(has)]
  const gained = (card: string): number => isKnown.split(`"${card}"`).length - wasKnown.split(`"${card}"`).length
  const isNewDeal = has.deal !== had.deal
  const [drawnOn, addedTo] = isNewDeal ? [] : [fuller(before, after), fuller(after, before)]
  const stock = drawnOn ?? [...after.stocks.values()].sort((a, b) => b.count - a.count)[0]?.place
  const pairs = origins(isNewDeal ? [] : before.cards, after.cards)
  let dealt = 0

  for (const drawn of after.cards) {
    const { card, element, place } = drawn
    const was = pairs.get(drawn)?.place
    if (was) {
      if (Math.hypot(was.x - place.x, was.y - place.y) > 1) fly(element, place, was, place)
    } else if (isNewDeal || gained(card) > 0) {
      const isDrawn = isNewDeal || drawnOn || (has.hands && element.closest('.hand'))
      const from = isDrawn ? stock : seats[mover]
      if (from) fly(element, place, from, place, isDrawn ? STAGGER * dealt++ : 0)
    }
  }

  const stayed = new Set(pairs.values())
  const taken = before.cards.filter((drawn) => !stayed.has(drawn) && gained(drawn.card) < 0)
  const face = isNewDeal || drawnOn ? undefined : taken[0]
  const from = face?.place ?? stock
  for (const [seat, to] of seats.entries()) {
    // Without counts of the hands, a card that leaves the table alone is taken to have gone to the mover.
    const hasDrawn = has.hands
      ? (has.hands[seat] ?? 0) > (had.hands?.[seat] ?? 0)
      : isNewDeal || (seat === mover && (drawnOn || taken.length === 1))
    if (hasDrawn && !has.scene.hands[seat] && from) flyStandIn(felt, face?.element, from, (!has.hands && addedTo) || to)
  }
}

/**
 * Whenever the scene changes, each card travels from where it was to where it now is. It compares the two drawings,
 * and so knows no moves. A card that was dropped waits there until its move has come to something.
 */
export function useCardMotion(felt: { current: HTMLElement | null }, sight: Sight, canMove: boolean): void {
  const shown = useRef(sight)
  const hasChanged = keyOf(sight) !== keyOf(shown.current)
  // The page still shows the last scene while this one is being rendered.
  const before = felt.current && hasChanged && !prefersStillness() ? snapshot(felt.current, shown.current) : null

  useLayoutEffect(() => {
    if (canMove || hasChanged) felt.current?.querySelector('[data-dropped]')?.removeAttribute('data-dropped')
    shown.current = sight
    if (before && felt.current) moveCards(felt.current, before, sight)
  })
}
