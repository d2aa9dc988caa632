import { type Following, persist } from './follow.ts'
import { frames } from './frames.ts'
import { backOff, sleep, type Transport } from './transport.ts'
import type { InboxItem, InboxRemoval, Page } from './types.ts'

export interface FollowInboxOptions extends Following {
  /** Start after this `change`. The default, 0, is from the beginning. */
  since?: number
  /** Told whenever the server has been reached, the first time included. */
  onOpen?: () => void
  /** Told when a match drops out of the inbox. This takes a WebSocket. */
  onRemoved?: (match: string) => void
}

const CROWDED_OUT = 4429

/** Listens on a socket. Where none can be had it asks over HTTP, where a refusal has a reason, and waits there. */
export async function* followInbox(transport: Transport, options: FollowInboxOptions): AsyncGenerator<InboxItem> {
  const { signal, onRemoved } = options
  let since = options.since ?? 0
  // The list has no word for a match that is gone, so a socket starts from where the last socket stopped.
  let lastFrame = since
  let isListening = false
  let isReachable = false

  async function* stream(reconnected: () => void): AsyncGenerator<InboxItem | InboxRemoval> {
    function connected(): void {
      reconnected()
      options.onOpen?.()
    }
    const address = transport.address('/me/socket', { since: lastFrame })
    isListening = true
    const { opened, code } = yield* frames<InboxItem | InboxRemoval>(address, {
      token: transport.options.token,
      signal,
      onOpen: connected,
    })
    isListening = false
    // To reconnect at once after being crowded out would crowd out another, and so on for ever.
    if (opened && code !== CROWDED_OUT) return sleep(backOff(0), signal)
    const query = { since, limit: 200, wait: isReachable ? 60 : 0 }
    isReachable = false
    const page = await transport.json<Page<InboxItem>>('GET', '/me/matches', { query, signal, retries: 0 })
    isReachable = true
    connected()
    yield* page.items
  }

  for await (const frame of persist(options, stream)) {
    if ('removed' in frame) onRemoved?.(frame.id)
    else if (frame.change > since) yield frame
    since = Math.max(since, frame.change)
    if (isListening) lastFrame = frame.change
  }
}
