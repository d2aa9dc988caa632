import type { InboxItem, Postcard } from '../../client/index.ts'
import { noticeRevocation, session } from './session.ts'
import { createStore } from './store.ts'

const PAST_SHOWN = 20

/** The player's unfinished and latest past matches, in no order, kept up to date. Null until they have come. */
export const inbox = createStore<InboxItem[] | null>(null)

let following: { client: Postcard; stop: AbortController } | null = null

async function follow(client: Postcard, signal: AbortSignal): Promise<void> {
  // The past ones come first, so that a match that ends between the two requests is still caught below.
  const past = await client.inbox({ status: ['finished', 'cancelled'], signal }).page({ limit: PAST_SHOWN })
  inbox.set([...past.items, ...(await client.inbox({ status: ['waiting', 'active'], signal }).all())])
  for await (const item of client.followInbox({ since: past.items[0]?.change ?? 0, signal })) {
    inbox.set([...(inbox.get() ?? []).filter(({ id }) => id !== item.id), item])
  }
}

function followSession(): void {
  const { client, token } = session.get()
  if (client === following?.client) return
  following?.stop.abort()
  following = { client, stop: new AbortController() }
  inbox.set(null)
  if (token) follow(client, following.stop.signal).catch((error) => noticeRevocation(error, client))
}

/** A match that the player leaves drops out of the server's list without a change to follow. */
export function dropFromInbox(match: string): void {
  inbox.set(inbox.get()?.filter(({ id }) => id !== match) ?? null)
}

session.follow(followSession)
followSession()
