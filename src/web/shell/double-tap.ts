/** The longest gap in a double tap, in milliseconds, and how far the finger may stray, in pixels. */
const LONGEST_GAP = 500
const REACH = 30

let isByTouch = false
let first: { tap: MouseEvent; words: string | null } | null = null

/** A browser counts a mouse's clicks, but not every phone counts its taps. */
function isSecondOf(earlier: MouseEvent, tap: MouseEvent): boolean {
  if (!isByTouch) return tap.detail > 1
  const distance = Math.hypot(tap.clientX - earlier.clientX, tap.clientY - earlier.clientY)
  return tap.timeStamp - earlier.timeStamp < LONGEST_GAP && distance < REACH
}

function check(tap: MouseEvent): void {
  // The keyboard's clicks have no `detail`. On the board, two quick taps are a move.
  const control = tap.detail > 0 && tap.target instanceof Element ? tap.target.closest('button, a') : null
  if (control && first && control.textContent !== first.words && isSecondOf(first.tap, tap)) {
    tap.preventDefault()
    tap.stopImmediatePropagation()
  } else first = control && !control.matches('[data-spot]') ? { tap, words: control.textContent } : null
}

/** Drops the second half of a double tap if the first has put another button or link under the finger. */
export function guardDoubleTaps(): void {
  addEventListener('pointerdown', ({ pointerType }) => (isByTouch = pointerType !== 'mouse'), { capture: true })
  addEventListener('click', check, { capture: true })
}
