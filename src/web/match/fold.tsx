import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'

/** A panel whose content is made, and so fetched, only once it is opened. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [wasOpened, setOpened] = useState(false)
  return (
    <details class="panel" onToggle={() => setOpened(true)}>
      <summary>{title}</summary>
      <div class="stack">{wasOpened && children}</div>
    </details>
  )
}
