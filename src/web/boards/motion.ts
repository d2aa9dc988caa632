import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Counts, GameBoard, Scene } from './board.ts'

const FLIGHT: KeyframeAnimationOptions = { duration: 380, easing: 'cubic-bezier(0.3, 0.1, 0.2, 1)', fill: 'backwards' }
const STAGGER = 25
const CARDS = '[data-card]:not(dialog *)'
const STOCK = '.stock > :nth-last-child(2)'

/** The middle and the shorter side of something, measured from the felt, which may itself move. */
interface Place {
  x: number
  y: number
  width: number
}

interface Snapshot {
  scene: Scene
  cards: Map<string, { element: SVGElement; place: Place }>
  stock: Place | null
}

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches

const keyOf = ({ table, hands }: Scene): string => JSON.stringify([table, hands])

function placeOf(element: Element, felt: HTMLElement): Place {
  const { x, y, width, height } = element.getBoundingClientRect()
  const origin = felt.getBoundingClientRect()
  return { x: x + width / 2 - origin.x, y: y + height / 2 - origin.y, width: Math.min(width, height) }
}

function snapshot(felt: HTMLElement, scene: Scene): Snapshot {
  const stock = felt.querySelector(STOCK)
  const cards: Snapshot['cards'] = new Map()
  for (const element of felt.querySelectorAll<SVGElement>(CARDS))
    cards.set(element.dataset.card ?? '', { element, place: placeOf(element, felt) })
  return { scene, cards, stock: stock && placeOf(stock, felt) }
}

/** Where a seat's hidden cards come from and go to. */
function seatPlace(felt: HTMLElement, seat: number | null): Place | null {
  const count = felt.querySelectorAll('.card-count')[seat ?? -1]
  return count ? { ...placeOf(count, felt), width: 12 } : null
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

function moveCards(felt: HTMLElement, before: Snapshot, scene: Scene, [had, has]: [Counts, Counts]): void {
  for (const element of felt.querySelectorAll(CARDS)) {
    element.removeAttribute('data-flying')
    for (const flight of element.getAnimations()) flight.cancel()
  }
  // Everything is measured before anything moves, so the page is laid out once.
  const after = snapshot(felt, scene)
  const seats = scene.seats.map(({ seat }) => seatPlace(felt, seat))
  const [wasKnown, isKnown] = [keyOf(before.scene), keyOf(scene)]
  const isNewDeal = has.deal !== had.deal
  let dealt = 0

  for (const [card, { element, place }] of after.cards) {
    const was = before.cards.get(card)?.place
    if (was && !isNewDeal) {
      if (Math.hypot(was.x - place.x, was.y - place.y) > 1) fly(element, place, was, place)
    } else if (isNewDeal || !wasKnown.includes(`"${card}"`)) {
      const isDrawn = isNewDeal || scene.hands.some((hand) => hand?.some((held) => held === card))
      const from = isDrawn ? before.stock : seats[before.scene.turn ?? -1]
      if (from) fly(element, place, from, place, isDrawn ? STAGGER * dealt++ : 0)
    }
  }

  const taken = [...before.cards].find(([card]) => !isKnown.includes(`"${card}"`))?.[1]
  for (const [seat, to] of seats.entries()) {
    const hasDrawn = (has.hands[seat] ?? 0) > (had.hands[seat] ?? 0)
    const face = isNewDeal || has.stock !== had.stock ? undefined : taken
    const from = face?.place ?? before.stock
    if (hasDrawn && !scene.hands[seat] && from && to) flyStandIn(felt, face?.element, from, to)
  }
}

/**
 * Whenever the scene changes, each card travels from where it was to where it now is. It compares the two drawings,
 * and so knows no moves. A card that was dropped waits there until its move has come to something.
 */
export function useCardMotion(
  felt: { current: HTMLElement | null },
  board: GameBoard,
  scene: Scene,
  canMove: boolean,
): void {
  const shown = useRef(scene)
  const key = keyOf(scene)
  // The page still shows the last scene while this one is being rendered.
  const before =
    felt.current && key !== keyOf(shown.current) && !prefersStillness() ? snapshot(felt.current, shown.current) : null

  useLayoutEffect(() => {
    if (canMove || key !== keyOf(shown.current))
      felt.current?.querySelector('[data-dropped]')?.removeAttribute('data-dropped')
    shown.current = scene
    if (before && felt.current)
      moveCards(felt.current, before, scene, [board.countsOf(before.scene), board.countsOf(scene)])
  })
}
