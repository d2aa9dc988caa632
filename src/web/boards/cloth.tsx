import type { ComponentChildren, JSX, RefObject } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { type Marks, MarksContext } from './marks.ts'

interface ClothProps {
  felt: RefObject<HTMLElement | null>
  name?: string
  marks: Marks
  advice: ComponentChildren
  /** Buttons that every game has. Without them the viewer only watches, and gets neither advice nor buttons. */
  controls: ComponentChildren
  buttons: ComponentChildren
  children: ComponentChildren
}

/** What every board lies on, with a line of advice and a row of buttons at its foot. */
export function Cloth({
  felt,
  name = 'The table',
  marks,
  advice,
  controls,
  buttons,
  children,
}: ClothProps): JSX.Element {
  // A played card or a spent button leaves the page, and would take the focus with it.
  const hadFocus = felt.current?.contains(document.activeElement)
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) felt.current?.focus({ preventScroll: true })
  })
  return (
    <section ref={felt} class="felt board" aria-label={name} tabIndex={-1}>
      <MarksContext.Provider value={marks}>
        <div class="board-layout">
          {children}
          {controls && (
            <>
              <p class="advice" role="status">
                <span>{advice}</span>
              </p>
              <div class="table-edge">
                <div class="grow row">{controls}</div>
                {buttons}
              </div>
            </>
          )}
        </div>
      </MarksContext.Provider>
    </section>
  )
}
