import { useEffect, useState } from 'preact/hooks'
import { notifyFailure } from '../shell/notices.tsx'

/** A list from the server, empty until it has come, and the function that fetches it again. */
export function useList<Item>(load: () => Promise<Item[]>): [Item[], () => Promise<void>] {
  const [items, setItems] = useState<Item[]>([])
  const refresh = (): Promise<void> => load().then(setItems, notifyFailure)
  useEffect(() => {
    refresh()
  }, [])
  return [items, refresh]
}
