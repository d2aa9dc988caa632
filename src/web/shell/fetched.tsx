import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { isPassing } from '../../client/index.ts'
import { describeFailure } from './failures.ts'
import { keepTrying } from './keep-trying.ts'
import { noticeRevocation, session } from './session.ts'

export interface Fetched<Value> {
  /** Null until it has come. */
  value: Value | null
  /** Why the latest try failed, or null. */
  error: unknown
  /** Fetches it again. It settles after the first try, though the tries go on. */
  refresh(): Promise<void>
}

/** Something from the server, fetched now and whenever `inputs` change. It outlasts an outage. */
export function useFetched<Value>(load: () => Promise<Value>, inputs: unknown[] = []): Fetched<Value> {
  const [state, setState] = useState<{ value: Value | null; error: unknown }>({ value: null, error: null })
  const trying = useRef<AbortController | null>(null)

  function refresh(): Promise<void> {
    trying.current?.abort()
    trying.current = new AbortController()
    const { signal } = trying.current
    const { client } = session.get()
    return new Promise((settle) => {
      function onFailure(error: unknown): void {
        noticeRevocation(error, client)
        if (!signal.aborted) setState(({ value }) => ({ value, error }))
        settle()
      }
      keepTrying(load, { signal, onFailure }).then((value) => {
        setState({ value, error: null })
        settle()
      }, onFailure)
    })
  }

  useEffect(() => {
    void refresh()
    return () => trying.current?.abort()
  }, inputs)
  return { ...state, refresh }
}

/** Says that something is on its way, or why it has not come. Once it has, this shows nothing. */
export function Fetching({ of, what }: { of: { value: unknown; error: unknown }; what: string }): JSX.Element | null {
  if (!of.error) return of.value === null ? <p class="muted">Fetching {what}…</p> : null
  return (
    <p class="failure" role="alert">
      {isPassing(of.error) ? `Could not fetch ${what}. Trying again…` : describeFailure(of.error)}
    </p>
  )
}
