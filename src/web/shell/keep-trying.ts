import { isPassing, isProblem } from '../../client/index.ts'

const FIRST_PAUSE = 1000
const LONGEST_PAUSE = 15_000

interface Trying {
  signal?: AbortSignal
  /** Told of each passing failure. */
  onFailure?(error: unknown): void
}

/** Ends early when the device says that it is back online. */
function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    function done(): void {
      clearTimeout(timer)
      removeEventListener('online', done)
      resolve()
    }
    const timer = setTimeout(done, milliseconds)
    addEventListener('online', done)
  })
}

/** Repeats a read for as long as the server is away or busy. It rejects on any other failure, or once aborted. */
export async function keepTrying<Value>(
  read: () => Promise<Value>,
  { signal, onFailure }: Trying = {},
): Promise<Value> {
  for (let failures = 0; ; failures++) {
    try {
      const value = await read()
      signal?.throwIfAborted()
      return value
    } catch (error) {
      signal?.throwIfAborted()
      if (!isPassing(error)) throw error
      onFailure?.(error)
      const asked = isProblem(error) ? (error.retryAfter ?? 0) * 1000 : 0
      await pause(Math.max(asked, Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** failures)))
      signal?.throwIfAborted()
    }
  }
}
