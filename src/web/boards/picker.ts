import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { LegalMove } from '../../client/index.ts'
import { followDrag } from './drag.ts'

/** The spots that a move is made on: from a source to a target, by one tap on an action, or either way. */
export interface Route {
  source?: string
  target?: string
  action?: string
}

/** What a spot on the board is good for just now. */
export type Part = keyof Route

/** A tap that made no move and picked nothing. */
interface Miss {
  spot: string
  picked: string | null
}

/** What a spot asks of whatever picks the moves. */
export interface Taps {
  isPicked(spot: string): boolean
  partOf(spot: string): Part | null
  canDrag(spot: string): boolean
  tap(spot: string, event: MouseEvent): void
  grab(spot: string, event: PointerEvent): void
}

export interface Picker extends Taps {
  picked: string | null
  miss: Miss | null
}

interface Choices {
  routes: (Route & { move: LegalMove })[]
  /** Whether the actions are held back. */
  guarded: boolean
  /** The seat to move. */
  turn: number | null
  onMove(move: LegalMove): void
}

/** Picks a source and then a target, by tap, drag or key. It knows no rules, only the legal moves. */
export function usePicker({ routes, guarded, turn, onMove }: Choices, felt: { current: HTMLElement | null }): Picker {
  const [choice, setChoice] = useState<string | null>(null)
  const [miss, setMiss] = useState<Miss | null>(null)
  const wantsTargetFocus = useRef(false)
  const open = routes.filter(({ action }) => !guarded || !action)
  const isSource = (spot: string | null): boolean => open.some(({ source }) => source === spot)
  const picked = isSource(choice) ? choice : null
  const focus = (selector: string): void => felt.current?.querySelector<HTMLElement>(selector)?.focus()
  const moveBetween = (from: string | null, to: string): LegalMove | undefined =>
    open.find(({ source, target }) => source === from && target === to)?.move
  const actionAt = (spot: string): LegalMove | undefined => open.find(({ action }) => action === spot)?.move

  // A drag outlives the render that began it, and must not make a move of that render.
  const drop = useRef<(from: string, to: string | null) => boolean>(() => false)
  drop.current = (from, to) => {
    // A card that never left its own spot stays picked, as a tap would leave it.
    if (to === from && !actionAt(from)) return false
    const move = to === null ? undefined : moveBetween(from, to)
    make(move)
    if (!move && to !== null && to !== from) setMiss({ spot: to, picked: from })
    return move !== undefined
  }

  function choose(spot: string | null): void {
    setChoice(spot)
    setMiss(null)
  }

  function make(move: LegalMove | undefined): void {
    choose(null)
    if (move) onMove(move)
  }

  // The reason for a miss holds only for as long as the turn and the legal moves stay the same.
  useLayoutEffect(() => setMiss(null), [turn, routes.map(({ move }) => move.notation).join()])

  useEffect(() => {
    if (!picked) return
    const cancel = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return
      if (felt.current?.contains(document.activeElement)) focus('[aria-pressed=true]')
      setChoice(null)
    }
    addEventListener('keydown', cancel)
    return () => removeEventListener('keydown', cancel)
  }, [picked])

  useLayoutEffect(() => {
    if (wantsTargetFocus.current) focus('[data-target]')
    wantsTargetFocus.current = false
  })

  return {
    picked,
    miss,
    isPicked: (spot) => spot === picked,
    partOf: (spot) =>
      moveBetween(picked, spot) ? 'target' : actionAt(spot) ? 'action' : isSource(spot) ? 'source' : null,
    canDrag: isSource,
    tap(spot, { detail: clicks }) {
      const move = moveBetween(picked, spot) ?? actionAt(spot)
      if (move || spot === picked) return make(move)
      wantsTargetFocus.current = isSource(spot) && clicks === 0
      choose(isSource(spot) ? spot : null)
      if (!routes.some(({ source, action }) => source === spot || action === spot)) setMiss({ spot, picked })
    },
    grab(spot, event) {
      if (isSource(spot))
        followDrag(
          event,
          () => choose(spot),
          (target) => drop.current(spot, target),
        )
    },
  }
}
