import { screenAt } from '../paths.ts'
import { notify } from '../shell/notices.tsx'
import type { SavedByMatch } from './saved-by-match.ts'

interface Request {
  /** It runs once for as long as this stays the same. */
  id: string
  run(signal: AbortSignal): Promise<void>
}

type RequestFor<Value> = (value: Value, match: string) => Request | undefined

export function notifyIfElsewhere(match: string, text: string): void {
  if (screenAt(location.pathname)?.id !== match) notify(text)
}

/** Keeps a request running for each saved value that waits to be sent, whichever screen is open. */
export class Requests<Value> {
  readonly #saved: SavedByMatch<Value>
  readonly #requestFor: RequestFor<Value>
  readonly #running = new Map<string, AbortController>()

  constructor(saved: SavedByMatch<Value>, requestFor: RequestFor<Value>) {
    this.#saved = saved
    this.#requestFor = requestFor
  }

  start(): void {
    this.#saved.follow(() => this.#keepUp())
    this.#keepUp()
  }

  /** Gives up on every request and pause that is under way, and tries again at once. */
  restart(): void {
    for (const stop of this.#running.values()) stop.abort()
    this.#running.clear()
    this.#keepUp()
  }

  #keepUp(): void {
    const wanted = Object.entries(this.#saved.get()).flatMap(
      ([match, value]) => (value && this.#requestFor(value, match)) || [],
    )
    for (const [id, stop] of this.#running) {
      if (wanted.some((request) => request.id === id)) continue
      stop.abort()
      this.#running.delete(id)
    }
    for (const { id, run } of wanted) {
      if (this.#running.has(id)) continue
      const stop = new AbortController()
      this.#running.set(id, stop)
      void run(stop.signal)
    }
  }
}
