import type { JSX } from 'preact'
import { useState } from 'preact/hooks'

const AT_FIRST = 16

/** The start of a long list and the viewer's own rows, with a button for the rest. */
export function useShortened<Item>(
  items: Item[],
  isOwn: (item: Item) => boolean,
  what: string,
): [Item[], JSX.Element | false] {
  const [showsAll, setShowsAll] = useState(false)
  const shown = items.filter((item, index) => showsAll || index < AT_FIRST || isOwn(item))
  const more = shown.length < items.length && (
    <button type="button" class="more" onClick={() => setShowsAll(true)}>
      Show all {items.length} {what}
    </button>
  )
  return [shown, more]
}
