import type { InboxItem, Match, MatchEvent, MatchSummary, Played, Postcard } from '../../client/index.ts'
import { inbox } from '../shell/inbox.ts'
import { keepTrying } from '../shell/keep-trying.ts'
import { notify, withdraw } from '../shell/notices.tsx'
import { isOpeningMatch, noticeRevocation, readPlayerOnce } from '../shell/session.ts'
import { createStore } from '../shell/store.ts'
import { lastSaid } from './chat/outbox.ts'
import { drafts } from './turn/drafts.ts'
import { lastAnswer, sendNow } from './turn/outbox.ts'

/** What this tab knows of a match. */
export interface MatchFeed {
  match: Match | null
  /** The latest events, without gaps. */
  events: MatchEvent[]
  connected: boolean
  /** Why the match cannot be shown, or null. */
  failure: unknown
}

/** What the parts of the match screen are given. */
export interface MatchProps {
  live: LiveMatch
  match: Match
  events: MatchEvent[]
}

// Enough to reach back past the viewer's last turn, however many seats there are.
const RECENT_EVENTS = 400
// How long a socket's backlog, or the answer to a move, is waited for before its news is fetched instead.
const PATIENCE = 2000
const BACK_ONLINE = 'You are back online.'

const peopleAt = ({ seats, organiser }: MatchSummary): string => JSON.stringify([seats, organiser])

/** Whether the events that came before would now be told in other words. */
function readsDifferently(before: Match, now: Match): boolean {
  const isRenamed = before.seats.some(({ name }, seat) => name && name !== now.seats[seat]?.name)
  return isRenamed || before.you?.muted !== now.you?.muted
}

/** A seat at a match in play needs no account to be shown, unless the name on it says that there is a suspension to tell of. */
function needsAccount({ you, seats, status }: Match): boolean {
  return !you || status === 'waiting' || seats[you.seat]?.name === 'Suspended player'
}

/** Follows a match's events, and fetches the match again whenever they run ahead of it. */
export class LiveMatch {
  readonly feed = createStore<MatchFeed>({ match: null, events: [], connected: true, failure: null })
  readonly client: Postcard
  readonly id: string
  readonly invite: string | undefined
  #connection = new AbortController()
  #isOpen = false
  #isFirstLoad = true
  #isFetching = false
  #areEventsStale = false
  #lastItem: InboxItem | undefined

  constructor(client: Postcard, id: string, invite: string | undefined) {
    this.client = client
    this.id = id
    this.invite = invite
  }

  /** Gives the function that stops it. */
  open(): () => void {
    const listening = new AbortController()
    const { signal } = listening
    // A socket can take a minute to notice that the network went, or that the phone slept.
    addEventListener('offline', () => this.#update({ connected: false }), { signal })
    addEventListener('online', () => this.reconnect(), { signal })
    document.addEventListener('visibilitychange', () => !document.hidden && this.reconnect(), { signal })
    const stops = [
      ...[lastAnswer, lastSaid].map((store) =>
        store.follow((played) => played?.match.id === this.id && this.#take(played)),
      ),
      inbox.follow((items) => this.#compare(items)),
    ]
    this.#compare(inbox.get())
    this.#isOpen = true
    this.reconnect()
    return () => {
      this.#isOpen = false
      listening.abort()
      for (const stop of stops) stop()
      this.#connection.abort()
    }
  }

  reconnect(): void {
    if (!this.#isOpen) return
    this.#connection.abort()
    this.#connection = new AbortController()
    const { signal } = this.#connection
    this.#follow(signal).catch((failure) => {
      if (signal.aborted) return
      noticeRevocation(failure, this.client)
      this.#update({ failure })
    })
  }

  /** Takes an answer's match, unless a newer one has come first. */
  show(match: Match): void {
    const before = this.feed.get().match
    if (match.lastEvent < (before?.lastEvent ?? 0)) return
    if (needsAccount(match)) readPlayerOnce()
    // A seat sees more of the earlier events than a spectator was given.
    const hasSatDown = before && !before.you && match.you
    this.#update(hasSatDown ? { match, events: [] } : { match })
    if (hasSatDown) this.reconnect()
    else if (before && readsDifferently(before, match)) this.reread()
  }

  /** Fetches the events that are held again, since their sentences hold names, and their chat depends on who is blocked. */
  reread(): void {
    this.#areEventsStale = true
    this.reconnect()
  }

  /** A new name, a vacation, a block or a deleted account makes no event, but it does change the inbox. */
  #compare(items: InboxItem[] | null): void {
    const [{ match }, before] = [this.feed.get(), this.#lastItem]
    const item = items?.find(({ id }) => id === this.id)
    this.#lastItem = item
    if (!item || !match || item === before) return
    if (item.lastEvent === before?.lastEvent && item.lastMessage !== before.lastMessage) this.reread()
    else if (item.lastEvent >= match.lastEvent && peopleAt(item) !== peopleAt(match)) this.reconnect()
  }

  #take({ match, events }: Played): void {
    if (events[0]?.seq === this.#lastHeld() + 1) this.#append(events)
    this.show(match)
    if (this.#lastHeld() < match.lastEvent) this.reconnect()
    else void this.#catchUp()
  }

  /** Fetches the events from before those that are held, for the older chat and deals. */
  async loadEarlier(): Promise<void> {
    if (this.feed.get().events[0]?.seq === 1) return
    const all = await this.client.matches.events(this.id, { invite: this.invite }).all()
    this.#update({ events: [...all, ...this.feed.get().events.filter(({ seq }) => seq > all.length)] })
  }

  /** The first load takes its events from the socket's backlog, which spares a request for each page of them. */
  async #follow(signal: AbortSignal): Promise<void> {
    const { id, invite, client } = this
    const isFirst = this.#isFirstLoad
    this.#isFirstLoad = false
    const awaitsBacklog = ({ lastEvent }: Match): boolean => isFirst && lastEvent > 0
    const load = async (): Promise<Match> => {
      const match = await client.matches.get(id, { invite, signal }).finally(() => isOpeningMatch.set(false))
      if (!awaitsBacklog(match)) await this.#load(match, signal)
      return match
    }
    const match = await keepTrying(load, { signal, onFailure: () => this.#update({ connected: false }) })
    let backlog: MatchEvent[] | null = awaitsBacklog(match) ? [] : null
    // A network can swallow a socket without a word.
    setTimeout(() => backlog && !signal.aborted && this.reconnect(), PATIENCE)
    // Starting afresh fetches the match and its events together, so the page is up to date when it says so.
    const onConnection = (connected: boolean): void => (connected ? this.reconnect() : this.#update({ connected }))
    const following = { after: this.#heldThrough(match), invite, signal, onConnection, pastTheEnd: true }
    for await (const event of client.matches.follow(id, following)) {
      if (signal.aborted) return
      backlog?.push(event)
      if (!backlog) this.#hear(event)
      else if (event.seq >= match.lastEvent) {
        this.#arrive(match, backlog)
        backlog = null
      }
    }
  }

  async #load(match: Match, signal: AbortSignal): Promise<void> {
    const { id, invite, client } = this
    const [first] = this.feed.get().events
    const isRereading = this.#areEventsStale && first !== undefined
    const after = isRereading ? first.seq - 1 : this.#heldThrough(match)
    const events = after < match.lastEvent ? await client.matches.events(id, { after, invite, signal }).all() : []
    signal.throwIfAborted()
    this.#areEventsStale = false
    if (isRereading)
      this.#update({ events: this.feed.get().events.map((held) => events[held.seq - first.seq] ?? held) })
    this.#arrive(match, events)
  }

  #arrive(match: Match, events: MatchEvent[]): void {
    const { connected, match: before } = this.feed.get()
    this.#append(events)
    this.#update({ connected: true, failure: null })
    this.show(match)
    void this.#catchUp()
    if (connected) return
    if (before) notify(BACK_ONLINE)
    sendNow()
  }

  #hear(event: MatchEvent): void {
    this.#append([event])
    // The answer to this device's own move brings the match, and the socket is often a moment ahead of it.
    if (drafts.get()[this.id]?.key) setTimeout(() => this.#catchUp(), PATIENCE)
    else void this.#catchUp()
  }

  async #catchUp(): Promise<void> {
    // A hidden tab starts afresh when it is next looked at.
    if (document.hidden) return
    if (this.#isFetching || !this.#isOpen || this.#lastHeld() <= (this.feed.get().match?.lastEvent ?? 0)) return
    this.#isFetching = true
    const match = await this.client.matches.get(this.id, { invite: this.invite }).catch(() => null)
    this.#isFetching = false
    // Starting afresh waits out an outage, and shows any other failure.
    if (!match) return this.reconnect()
    this.show(match)
    await this.#catchUp()
  }

  #lastHeld(): number {
    return this.feed.get().events.at(-1)?.seq ?? 0
  }

  /** The last event that need not be fetched. */
  #heldThrough({ lastEvent }: Match): number {
    return this.#lastHeld() || Math.max(0, lastEvent - RECENT_EVENTS)
  }

  #append(events: MatchEvent[]): void {
    const fresh = events.filter(({ seq }) => seq > this.#lastHeld())
    if (fresh.length > 0) this.#update({ events: [...this.feed.get().events, ...fresh] })
  }

  #update(changes: Partial<MatchFeed>): void {
    if (changes.connected === false) withdraw(BACK_ONLINE)
    this.feed.set({ ...this.feed.get(), ...changes })
  }
}
