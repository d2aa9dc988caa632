import type { InboxItem, Postcard } from '../../client/index.ts'
import { keepTrying } from './keep-trying.ts'
import { readSaved, save } from './saved.ts'
import { isOpeningMatch, noticeRevocation, session } from './session.ts'
import { createStore } from './store.ts'

const PAGE = 50
// A phone that has slept for this long may well hold a socket that is dead.
const LONG_AWAY = 60_000

/** The player's unfinished and latest past matches, the most urgent first, kept up to date. Null until they have come. */
export const inbox = createStore<InboxItem[] | null>(null)

/** When the inbox was last known to be true. Null while it is. */
export const inboxStaleSince = createStore<number | null>(null)

/** Why the inbox has not come, or is no longer followed. */
export const inboxError = createStore<unknown>(null)

/** Where the past matches go on, or null if the inbox holds them all. */
export const olderCursor = createStore<string | null>(null)

/** `since` is null until the inbox has come. */
let following: { client: Postcard; stop: AbortController; since: number | null } | null = null

export const isPast = ({ status }: InboxItem): boolean => status === 'finished' || status === 'cancelled'

/** The nearest of your deadlines first, and otherwise the latest news. */
function byUrgency(a: InboxItem, b: InboxItem): number {
  const due = ({ yourTurn, turn }: InboxItem): number =>
    yourTurn && turn?.deadline ? Date.parse(turn.deadline) : Number.MAX_SAFE_INTEGER
  return Number(b.yourTurn) - Number(a.yourTurn) || due(a) - due(b) || b.change - a.change
}

function take(items: InboxItem[]): void {
  const latest = new Map(inbox.get()?.map((item) => [item.id, item]))
  for (const item of items) if (item.change >= (latest.get(item.id)?.change ?? 0)) latest.set(item.id, item)
  inbox.set([...latest.values()].sort(byUrgency))
}

export function dropFromInbox(match: string): void {
  inbox.set(inbox.get()?.filter(({ id }) => id !== match) ?? null)
}

/** All the unfinished matches, and the first of the past ones. Whatever changed after the first page is sent again. */
async function readInbox(client: Postcard): Promise<{ items: InboxItem[]; next: string | null; since: number }> {
  const list = client.inbox()
  let { items, next } = await list.page({ limit: PAGE })
  const since = Math.max(0, ...items.map(({ change }) => change))
  while (next !== null && !items.some(isPast)) {
    const page = await list.page({ limit: PAGE, cursor: next })
    items = [...items, ...page.items]
    next = page.next
  }
  return { items, next, since }
}

export async function loadOlder(): Promise<void> {
  const [{ client }, cursor] = [session.get(), olderCursor.get()]
  if (cursor === null) return
  const { items, next } = await client.inbox().page({ limit: PAGE, cursor })
  if (client !== session.get().client) return
  take(items)
  olderCursor.set(next)
}

/** Version 1.0.0 kept its read marks on the device. */
async function uploadReadMarks(client: Postcard, items: InboxItem[]): Promise<void> {
  for (const { id, unread, lastMessage } of items) {
    const readThrough = Number(readSaved(`read:${id}`))
    if (!unread || readThrough < (lastMessage ?? 0)) continue
    await client.matches.updateSeat(id, { readThrough })
    save(`read:${id}`, null)
  }
}

function noteConnection(isConnected: boolean): void {
  inboxStaleSince.set(isConnected ? null : (inboxStaleSince.get() ?? Date.now()))
}

async function follow(state: NonNullable<typeof following>, signal: AbortSignal): Promise<void> {
  const { client } = state
  if (state.since === null) {
    const { items, next, since } = await keepTrying(() => readInbox(client), { signal, onFailure: inboxError.set })
    state.since = since
    take(items)
    olderCursor.set(next)
    inboxError.set(null)
    // Those that fail are tried again at the next visit.
    uploadReadMarks(client, items).catch(() => {})
  }
  const options = { since: state.since, signal, onConnection: noteConnection, onRemoved: dropFromInbox }
  for await (const item of client.followInbox({ ...options, onOpen: () => noteConnection(true) })) {
    state.since = item.change
    take([item])
  }
}

function reconnect(): void {
  if (!following) return
  const { client } = following
  following.stop.abort()
  following.stop = new AbortController()
  const { signal } = following.stop
  follow(following, signal).catch((error) => {
    if (signal.aborted) return
    inboxError.set(error)
    noteConnection(false)
    noticeRevocation(error, client)
  })
}

function followSession(): void {
  const { client, token } = session.get()
  if (client === following?.client || isOpeningMatch.get()) return
  following?.stop.abort()
  following = token ? { client, stop: new AbortController(), since: null } : null
  for (const store of [inbox, inboxStaleSince, inboxError, olderCursor]) store.set(null)
  reconnect()
}

let hiddenAt = Date.now()
document.addEventListener('visibilitychange', () => {
  if (document.hidden) hiddenAt = Date.now()
  else if (Date.now() - hiddenAt > LONG_AWAY) reconnect()
})
addEventListener('offline', () => {
  noteConnection(false)
  reconnect()
})
addEventListener('online', reconnect)
session.follow(followSession)
isOpeningMatch.follow(followSession)
followSession()
