/** A finger wobbles: a press that travels fewer pixels than this is still a tap. */
const TAP_SLACK = 8

/**
 * Carries the pressed spot's cards with the pointer. `onDrop` gets the spot under it, or null for none, and says
 * whether that made a move.
 */
export function followDrag(press: PointerEvent, onLift: () => void, onDrop: (spot: string | null) => boolean): void {
  const spot = press.currentTarget
  if (!(spot instanceof HTMLElement) || press.button !== 0 || !press.isPrimary) return
  const listening = new AbortController()
  const { signal } = listening
  let isLifted = false

  const carry = ({ pageX, pageY, isPrimary }: PointerEvent): void => {
    const [x, y] = [pageX - press.pageX, pageY - press.pageY]
    if (!isPrimary || (!isLifted && Math.hypot(x, y) < TAP_SLACK)) return
    if (!isLifted) onLift()
    isLifted = true
    spot.toggleAttribute('data-dragged', true)
    spot.style.setProperty('--drag', `${x}px ${y}px`)
  }

  const release = ({ type, clientX, clientY, isPrimary }: PointerEvent): void => {
    if (!isPrimary) return
    spot.removeAttribute('data-dragged')
    if (isLifted) {
      // The click that follows a drag is no tap.
      addEventListener('click', (click) => click.stopPropagation(), { capture: true, signal })
      const under = type === 'pointerup' ? document.elementsFromPoint(clientX, clientY) : []
      const named = (attribute: string): string | null | undefined =>
        under.map((element) => element.getAttribute(attribute)).find(Boolean)
      spot.toggleAttribute('data-dropped', onDrop(named('data-target') ?? named('data-spot') ?? null))
    }
    setTimeout(() => listening.abort())
    removeEventListener('pointermove', carry)
  }

  addEventListener('pointermove', carry, { signal })
  addEventListener('pointerup', release, { signal })
  addEventListener('pointercancel', release, { signal })
}
