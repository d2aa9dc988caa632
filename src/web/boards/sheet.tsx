import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'

interface SheetProps {
  opener: string
  title: string
  closer: string
  disabled?: boolean
  /** The opener's class. */
  kind?: string
  children: ComponentChildren
}

/** A button that opens a dialog, which closes by itself once the button is disabled, as it is by a move. */
export function Sheet({
  opener,
  title,
  closer,
  disabled = false,
  kind = 'table-button quiet',
  children,
}: SheetProps): JSX.Element {
  const [isOpen, setOpen] = useState(false)
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => (isOpen ? dialog.current?.showModal() : undefined), [isOpen])
  useLayoutEffect(() => (disabled ? dialog.current?.close() : undefined), [disabled])
  return (
    <>
      <button
        type="button"
        class={kind}
        aria-haspopup="dialog"
        aria-disabled={disabled}
        onClick={() => setOpen(!disabled)}
      >
        {opener}
      </button>
      {isOpen && (
        <dialog ref={dialog} class="panel table-sheet" aria-label={title} onClose={() => setOpen(false)}>
          <div class="stack">
            <h2>{title}</h2>
            {children}
            <button type="button" autofocus onClick={() => dialog.current?.close()}>
              {closer}
            </button>
          </div>
        </dialog>
      )}
    </>
  )
}
