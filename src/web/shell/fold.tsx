import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'

interface FoldProps {
  title: string
  /** Its class. */
  kind?: string
  children: ComponentChildren
}

/** A panel whose content is made, and so fetched, only once it is opened. */
export function Fold({ title, kind = 'panel', children }: FoldProps): JSX.Element {
  const [wasOpened, setOpened] = useState(false)
  return (
    <details class={kind} onToggle={() => setOpened(true)}>
      <summary>{title}</summary>
      <div class="stack">{wasOpened && children}</div>
    </details>
  )
}
