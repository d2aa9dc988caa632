import { isProblem, type Match, type MatchEvent, type Postcard } from '../../client/index.ts'
import { notify } from '../shell/notices.tsx'
import { noticeRevocation } from '../shell/session.ts'
import { createStore, type Store } from '../shell/store.ts'

export interface MatchState {
  match: Match | null
  events: MatchEvent[]
  connected: boolean
  /** Why the match cannot be shown, or null. */
  failure: unknown
}

// Enough to reach back past the viewer's last turn, however many seats there are.
const RECENT_EVENTS = 400
const RETRY_AFTER = 2000

/** Follows a match's events, and fetches the match again whenever they run ahead of it. */
export class LiveMatch {
  readonly state: Store<MatchState> = createStore<MatchState>({
    match: null,
    events: [],
    connected: true,
    failure: null,
  })
  readonly client: Postcard
  readonly id: string
  readonly invite: string | undefined
  #stop = new AbortController()
  #isFetching = false

  constructor(client: Postcard, id: string, invite: string | undefined) {
    this.client = client
    this.id = id
    this.invite = invite
  }

  start(): void {
    this.stop()
    this.#stop = new AbortController()
    const { signal } = this.#stop
    this.#follow(signal).catch((failure) => {
      if (signal.aborted) return
      noticeRevocation(failure, this.client)
      this.#update({ failure })
    })
  }

  stop(): void {
    this.#stop.abort()
  }

  /** Takes an answer's match, unless a newer one has come first. */
  show(match: Match): void {
    const before = this.state.get().match
    if (this.#stop.signal.aborted || match.lastEvent < (before?.lastEvent ?? 0)) return
    this.#update({ match })
    // A seat sees more of the earlier events than a spectator was given.
    if (before && !before.you && match.you) this.start()
  }

  async refresh(): Promise<void> {
    this.show(await this.client.matches.get(this.id, { invite: this.invite, signal: this.#stop.signal }))
  }

  /** Fetches the events from before those that are held, for the older chat. */
  async loadEarlier(): Promise<void> {
    const all = await this.client.matches.events(this.id, { invite: this.invite }).all()
    const { events } = this.state.get()
    this.#update({ events: [...all, ...events.filter(({ seq }) => seq > all.length)] })
  }

  async #follow(signal: AbortSignal): Promise<void> {
    await this.refresh()
    const after = Math.max(0, (this.state.get().match?.lastEvent ?? 0) - RECENT_EVENTS)
    this.#update({ events: [], failure: null })
    const onConnection = (connected: boolean): void => {
      this.#update({ connected })
      if (connected) notify('You are back online, and the table is up to date.')
    }
    for await (const event of this.client.matches.follow(this.id, {
      after,
      invite: this.invite,
      signal,
      onConnection,
      pastTheEnd: true,
    })) {
      const { events } = this.state.get()
      if (event.seq > (events.at(-1)?.seq ?? 0)) this.#update({ events: [...events, event] })
      void this.#catchUp()
    }
  }

  async #catchUp(): Promise<void> {
    const { match, events } = this.state.get()
    if (this.#isFetching || this.#stop.signal.aborted || (events.at(-1)?.seq ?? 0) <= (match?.lastEvent ?? 0)) return
    this.#isFetching = true
    try {
      await this.refresh()
    } catch (error) {
      // Following the events fails for the same reason, and says so.
      if (isProblem(error, 'not-found', 'unauthenticated')) return
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER))
    } finally {
      this.#isFetching = false
    }
    await this.#catchUp()
  }

  #update(changes: Partial<MatchState>): void {
    this.state.set({ ...this.state.get(), ...changes })
  }
}
