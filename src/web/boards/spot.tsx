import type { ComponentChildren, JSX } from 'preact'
import { useContext } from 'preact/hooks'
import { type Mark, MarksContext } from './marks.ts'
import type { Taps } from './picker.ts'

interface SpotProps {
  picker: Taps
  id: string
  kind: string
  /** What a screen reader says in place of the children. */
  label?: string
  children: ComponentChildren
}

const MARK_WORDS: Record<Mark, string> = { changed: ', changed', drawn: ', just drawn', hint: ', hinted' }

/** A place on the board. It stays a button when it has no use, so that it keeps the focus after a move. */
export function Spot({ picker, id, kind, label, children }: SpotProps): JSX.Element {
  const part = picker.partOf(id)
  const mark = useContext(MarksContext)[id]
  return (
    <button
      type="button"
      class={`spot ${kind}`}
      aria-pressed={part === 'source' ? picker.isPicked(id) : undefined}
      aria-disabled={!part}
      tabIndex={part ? 0 : -1}
      data-spot={id}
      data-mark={mark}
      data-draggable={picker.canDrag(id) || undefined}
      data-source={part === 'source' ? id : undefined}
      data-target={part === 'target' ? id : undefined}
      data-action={part === 'action' ? id : undefined}
      onClick={(event) => picker.tap(id, event)}
      onPointerDown={(event) => picker.grab(id, event)}
    >
      <span class="spot-face" aria-hidden={label !== undefined}>
        {children}
      </span>
      {label && (
        <span class="unseen">
          {part === 'target' ? `Play to ${label}` : label}
          {mark && MARK_WORDS[mark]}
        </span>
      )}
    </button>
  )
}
