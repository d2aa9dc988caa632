import { useLayoutEffect, useState } from 'preact/hooks'

/** A value that several parts of the page follow. */
export interface Store<Value> {
  get(): Value
  set(value: Value): void
  /** Gives the function that stops following. */
  follow(listener: (value: Value) => void): () => void
}

export function createStore<Value>(initial: Value): Store<Value> {
  let current = initial
  const listeners = new Set<(value: Value) => void>()
  return {
    get: () => current,
    set(value) {
      current = value
      for (const listener of listeners) listener(value)
    },
    follow(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, setSeen] = useState(store.get)
  useLayoutEffect(() => store.follow((value) => setSeen(() => value)), [store])
  return store.get()
}
