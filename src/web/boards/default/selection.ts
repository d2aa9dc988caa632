import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { LegalMove } from '../../../client/index.ts'
import { followDrag } from '../drag.ts'
import type { Taps } from '../picker.ts'
import { admits, buttonId, isBare, isReady, moveOf, type Offer, type Pile } from './offers.ts'

interface Choice {
  /** The handles, in the order in which they were picked. */
  picked: string[]
  /** The pile that was tapped, when several moves lead there. */
  to?: string
  /** The button of a move that waits to be confirmed. */
  asked?: string
  /** A tap that did nothing. */
  miss?: string
}

export interface Selection extends Choice, Taps {
  /** The moves that have a button just now. */
  buttons: Offer[]
  canPress(offer: Offer): boolean
  press(offer: Offer): void
  clear(): void
}

interface Choices {
  offers: Offer[]
  piles: Pile[]
  /** Whether moves that take a single tap are held back. */
  guarded: boolean
  /** Differs from one turn to the next. */
  turn: unknown
  onMove(move: LegalMove): void
}

const NOTHING: Choice = { picked: [] }

/** What the player has picked. It knows no rules, only the offers. */
export function useSelection(
  { offers, piles, guarded, turn, onMove }: Choices,
  felt: { current: HTMLElement | null },
): Selection {
  // There are no offers while a move is on its way. If it is refused, the same ones come back, and so does the choice.
  const position = JSON.stringify([turn, offers.map(({ move }) => move)])
  const [kept, keep] = useState({ position, choice: NOTHING })
  const choice = kept.position === position ? kept.choice : NOTHING
  const choose = (next: Choice): void => keep({ position, choice: next })
  const clear = (): void => choose(NOTHING)
  useLayoutEffect(() => {
    if (offers.length > 0 && kept.position !== position) clear()
  }, [position])

  const { picked } = choice
  const pileOf = (id: string): string => piles.find(({ handles }) => handles?.some((card) => card.id === id))?.id ?? id
  const isSource = (id: string): boolean => offers.some((offer) => admits(offer, [id]))
  const leading = (held: string[], to: string): Offer[] =>
    offers.filter((offer) => offer.to === to && held.length > 0 && isReady(offer, held))

  /** What is picked once this is too: it joins the rest if it can, and else takes the place of a single one. */
  function adding(id: string): string[] | null {
    if (offers.some((offer) => admits(offer, [...picked, id]))) return [...picked, id]
    return picked.length <= 1 && isSource(id) ? [id] : null
  }

  function make(offer: Offer, held: string[]): void {
    choose({ picked: offer.move.pick ? held : [] })
    onMove(moveOf(offer, held))
  }

  /** Gives whether that made a move. */
  function putOn(to: string, held: string[]): boolean {
    const [only, another] = leading(held, to)
    if (only && !another) make(only, held)
    else choose(only ? { picked: held, to } : { picked: held, miss: to })
    return only !== undefined && !another
  }

  // A drag outlives the render that began it, and must not make a move of that render.
  const drop = useRef<(from: string, to: string | null) => boolean>(() => false)
  drop.current = (from, to) => to !== null && to !== from && picked.includes(from) && putOn(pileOf(to), picked)

  const isBusy = picked.length > 0 || choice.asked !== undefined
  useEffect(() => {
    if (!isBusy) return
    const cancel = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return
      if (felt.current?.contains(document.activeElement))
        felt.current.querySelector<HTMLElement>('[aria-pressed=true]')?.focus()
      clear()
    }
    addEventListener('keydown', cancel)
    return () => removeEventListener('keydown', cancel)
  }, [isBusy, position])

  // Once nothing more can be picked, the keyboard need not go through the rest of the cards.
  const isByKey = useRef(false)
  useLayoutEffect(() => {
    const canGrow = offers.some((offer) => offer.max > picked.length && admits(offer, picked))
    if (isByKey.current && picked.length > 0 && !choice.miss && (choice.to || !canGrow))
      felt.current?.querySelector<HTMLElement>('[data-move]')?.focus()
    isByKey.current = false
  })

  function hasButton(offer: Offer): boolean {
    if (choice.asked) return buttonId(offer) === choice.asked
    if (choice.to) return leading(picked, choice.to).includes(offer)
    if (picked.length === 0) return isBare(offer) || offer.move.pick !== undefined
    return offer.move.pick ? admits(offer, picked) : isReady(offer, picked)
  }

  const canDrag = (id: string): boolean => offers.some((offer) => offer.to && admits(offer, [id]))
  const canPress = (offer: Offer): boolean => isReady(offer, picked) && (isBusy || !guarded)
  return {
    ...choice,
    buttons: offers.filter(hasButton),
    canPress,
    clear,
    press(offer) {
      if (!canPress(offer)) choose({ ...choice, miss: buttonId(offer) })
      else if (!isBusy && offer.move.final && offers.length > 1) choose({ picked, asked: buttonId(offer) })
      else make(offer, picked)
    },
    isPicked: (id) => picked.includes(id),
    partOf: (id) => (leading(picked, id).length > 0 ? 'target' : picked.includes(id) || isSource(id) ? 'source' : null),
    canDrag,
    tap(id, { detail: clicks }) {
      isByKey.current = clicks === 0
      const added = adding(id)
      if (picked.includes(id)) choose({ picked: picked.filter((other) => other !== id) })
      // A card that can be picked is picked, though it lies in an outlined pile.
      else if (leading(picked, id).length > 0 || !isSource(id)) putOn(pileOf(id), picked)
      else choose(added ? { picked: added } : { picked, miss: id })
    },
    grab(id, event) {
      if (!canDrag(id)) return
      followDrag(
        event,
        () => choose({ picked: picked.includes(id) ? picked : (adding(id) ?? picked) }),
        (target) => drop.current(id, target),
      )
    },
  }
}
