import { useEffect } from 'preact/hooks'
import { useFetched } from '../shell/fetched.tsx'
import { notifyFailure } from '../shell/notices.tsx'

/** A list from the server, empty until it has come, and the function that fetches it again. */
export function useList<Item>(load: () => Promise<Item[]>): [Item[], () => Promise<void>] {
  const { value, error, refresh } = useFetched(load)
  useEffect(() => {
    if (error) notifyFailure(error)
  }, [Boolean(error)])
  return [value ?? [], refresh]
}
