/** The longest gap in a double tap, in milliseconds, and how far the finger may stray, in pixels. */
const LONGEST_GAP = 500
const REACH = 30

let isByTouch = false
let first: { tap: MouseEvent; control: Element; words: string | null } | null = null

function controlAround(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest('button, a, summary, label, input, select') : null
}

/** A browser counts a mouse's clicks, but not every phone counts its taps. */
function isSecondOf(earlier: MouseEvent, tap: MouseEvent): boolean {
  if (!isByTouch) return tap.detail > 1
  const distance = Math.hypot(tap.clientX - earlier.clientX, tap.clientY - earlier.clientY)
  return tap.timeStamp - earlier.timeStamp < LONGEST_GAP && distance < REACH
}

function isStray(tap: MouseEvent): boolean {
  const control = controlAround(tap.target)
  // The keyboard's clicks have no `detail`.
  if (!control || !first || tap.detail === 0 || !isSecondOf(first.tap, tap)) return false
  // On the board, two quick taps are a move.
  if (control.matches('[data-spot]') && first.control.matches('[data-spot]')) return false
  if (control === first.control) return control.textContent !== first.words
  // While the first is still in its place, this tap is meant for its neighbour.
  return controlAround(document.elementFromPoint(first.tap.clientX, first.tap.clientY)) !== first.control
}

function check(tap: MouseEvent): void {
  const control = controlAround(tap.target)
  if (isStray(tap)) {
    tap.preventDefault()
    tap.stopImmediatePropagation()
  } else if (tap.detail > 0) first = control && { tap, control, words: control.textContent }
}

/** Drops the second half of a double tap if the first has put something else under the finger. */
export function guardDoubleTaps(): void {
  addEventListener('pointerdown', ({ pointerType }) => (isByTouch = pointerType !== 'mouse'), { capture: true })
  // A field takes the focus, and a list opens, before there is a click.
  addEventListener('mousedown', (tap) => isStray(tap) && tap.preventDefault(), { capture: true })
  addEventListener('click', check, { capture: true })
}
