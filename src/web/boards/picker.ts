import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { LegalMove } from '../../client/index.ts'
import type { BoardProps } from './board.ts'
import { followDrag } from './drag.ts'

/** The spots that a move is made on: from a source to a target, or by one tap on an action. */
interface Route {
  source?: string
  target?: string
  action?: string
}

/** What a spot on the board is good for just now. */
export type Part = keyof Route

export interface Picker {
  picked: string | null
  partOf(spot: string): Part | null
  tap(spot: string, event: MouseEvent): void
  grab(spot: string, event: PointerEvent): void
}

function routeOf({ move }: LegalMove): Route {
  switch (move.type) {
    case 'play':
      return { source: move.card, target: move.to }
    case 'move':
      return { source: move.from, target: move.to }
    case 'start':
      return { source: move.card, target: 'new-tower' }
    case 'build':
    case 'steal':
      return { source: move.card, target: move.tower }
    case 'discard':
      return { source: move.card, target: 'discard' }
    case 'draw':
      return { action: move.from }
    case 'end':
      return { action: 'end' }
    default:
      return {}
  }
}

/** Picks a source and then a target, by tap, drag or key. It knows no rules, only the legal moves. */
export function usePicker({ moves, onMove }: BoardProps, felt: { current: HTMLElement | null }): Picker {
  const [choice, setChoice] = useState<string | null>(null)
  const wantsTargetFocus = useRef(false)
  const routes = moves.map((move) => ({ ...routeOf(move), move }))
  const isSource = (spot: string | null): boolean => routes.some(({ source }) => source === spot)
  const picked = isSource(choice) ? choice : null
  const focus = (selector: string): void => felt.current?.querySelector<HTMLElement>(selector)?.focus()
  const moveBetween = (from: string | null, to: string): LegalMove | undefined =>
    routes.find(({ source, target }) => source === from && target === to)?.move
  const actionAt = (spot: string): LegalMove | undefined => routes.find(({ action }) => action === spot)?.move

  // A drag outlives the render that began it, and must not make a move of that render.
  const drop = useRef<(from: string, to: string) => void>(() => {})
  drop.current = (from, to) => make(moveBetween(from, to))

  function make(move: LegalMove | undefined): void {
    setChoice(null)
    if (move) onMove(move)
  }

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

  // A played card or a spent button leaves the page, and would take the focus with it.
  const hadFocus = felt.current?.contains(document.activeElement)
  useLayoutEffect(() => {
    if (wantsTargetFocus.current) focus('[data-target]')
    else if (hadFocus && document.activeElement === document.body) felt.current?.focus({ preventScroll: true })
    wantsTargetFocus.current = false
  })

  return {
    picked,
    partOf: (spot) =>
      moveBetween(picked, spot) ? 'target' : actionAt(spot) ? 'action' : isSource(spot) ? 'source' : null,
    tap(spot, { detail: clicks }) {
      const move = moveBetween(picked, spot) ?? actionAt(spot)
      if (move || spot === picked || !isSource(spot)) return make(move)
      wantsTargetFocus.current = clicks === 0
      setChoice(spot)
    },
    grab(spot, event) {
      if (isSource(spot))
        followDrag(
          event,
          () => setChoice(spot),
          (target) => drop.current(spot, target),
        )
    },
  }
}
