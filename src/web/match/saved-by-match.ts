import { readSaved, save } from '../shell/saved.ts'
import { session } from '../shell/session.ts'
import { createStore, type Store } from '../shell/store.ts'

export interface SavedByMatch<Value> extends Store<Record<string, Value | undefined>> {
  put(match: string, value: Value | undefined): void
}

/** A value for each match, kept on the device and shared by its tabs, until the player signs out. */
export function savedByMatch<Value>(name: string): SavedByMatch<Value> {
  function read(): Record<string, Value | undefined> {
    try {
      return { ...JSON.parse(readSaved(name) ?? '{}') }
    } catch {
      return {}
    }
  }

  const store = createStore(read())
  let { token } = session.get()
  addEventListener('storage', ({ key }) => key?.endsWith(name) && store.set(read()))
  // A page that comes back from the browser's history has missed what other tabs saved.
  addEventListener('pageshow', ({ persisted }) => persisted && store.set(read()))
  session.follow((now) => {
    if (now.token === token) return
    token = now.token
    save(name, null)
    store.set({})
  })

  return {
    ...store,
    put(match, value) {
      save(name, JSON.stringify({ ...read(), [match]: value }))
      store.set({ ...store.get(), [match]: value })
    },
  }
}
