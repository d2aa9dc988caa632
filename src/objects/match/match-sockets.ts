import type { Catalogue } from '../../games/catalogue.ts'
import type { Game } from '../../games/game.ts'
import { accessOf, type Visitor } from '../../match/access.ts'
import { viewEvent } from '../../match/event-view.ts'
import { isOver, type LoggedEvent, type MatchState } from '../../match/state.ts'
import { isAwaitingMove } from '../../match/turns.ts'
import { LIMITS } from '../../protocol/limits.ts'
import { CLOSE_CODES, Sockets, tellOrClose, wake } from '../../runtime/sockets.ts'
import type { Caller } from '../caller.ts'
import type { MatchStore } from './match-store.ts'

/** A client's own socket gets events. The other two are waits that the Worker is holding. */
export type Interest = { kind: 'events' | 'wait-event'; after: number } | { kind: 'wait-turn' }

export interface Listener extends Visitor {
  token: string | null
  /** The player, or without a token the address. */
  holder: string
  interest: Interest
}

export type NewListener = Listener & Pick<Caller, 'overShare'>

/** On the answer that opens a socket. */
export const LAST_EVENT_HEADER = 'postcard-last-event'

// A long backlog goes a page at a time, with a rest in which other requests get the thread.
const PAGE_EVENTS = 200
const REST = 10

export function isTurnReady(game: Game, match: MatchState, seat: number | null): boolean {
  return isOver(match) || isAwaitingMove(game, match, seat)
}

export function isEventReady(match: MatchState, after: number): boolean {
  return isOver(match) || match.lastEvent > after
}

/** Whoever is listening to a match. Each one's seat is looked up afresh at every send. */
export class MatchSockets {
  readonly #sockets: Sockets<Listener>
  readonly #store: MatchStore
  readonly #games: Catalogue
  /** The sockets that are still being sent their backlog, in turn. The timer keeps the object awake until none is. */
  readonly #behind = new Map<WebSocket, { listener: Listener; after: number }>()
  #timer: ReturnType<typeof setTimeout> | null = null
  #match: MatchState | null = null

  constructor(state: DurableObjectState, store: MatchStore, games: Catalogue) {
    this.#games = games
    this.#sockets = new Sockets(state)
    this.#store = store
  }

  listenerOf(request: Request): NewListener {
    return this.#sockets.purposeOf(request)
  }

  /** A socket that is behind gets no live events, and reads them from the log in its turn, so none falls between. */
  open(listener: Listener, match: MatchState): Response {
    const { interest, token } = listener
    if (interest.kind === 'events') this.#makeRoomFor(listener.holder)
    const { socket, response } = this.#sockets.accept(listener, { [LAST_EVENT_HEADER]: String(match.lastEvent) })
    this.#match = match
    tellOrClose(socket, () => {
      if (token !== null && this.#store.isRevoked(token)) socket.close(CLOSE_CODES.revoked, 'unauthenticated')
      else if (interest.kind === 'events') this.#sendPage(socket, listener, interest.after)
      else this.#tell(socket, listener, match, [])
    })
    return response
  }

  announce(match: MatchState | null, events: LoggedEvent[]): void {
    this.#match = match
    const leavers = events.flatMap(({ raw }) => (raw.type === 'seat.left' && raw.player) || [])
    for (const { socket, purpose } of this.#sockets.all()) {
      const hasLeft = purpose.player !== null && leavers.includes(purpose.player)
      this.#tell(socket, purpose, hasLeft ? null : match, this.#behind.has(socket) ? [] : events)
    }
  }

  cutOff(revoked: (listener: Listener) => boolean): void {
    for (const { socket, purpose } of this.#sockets.all()) {
      if (revoked(purpose)) socket.close(CLOSE_CODES.revoked, 'unauthenticated')
    }
  }

  #sendPage(socket: WebSocket, listener: Listener, after: number): void {
    const lastEvent = this.#match?.lastEvent ?? 0
    const through = Math.min(after + PAGE_EVENTS, lastEvent)
    this.#tell(socket, listener, this.#match, this.#store.events(after, through))
    if (through < lastEvent) this.#behind.set(socket, { listener, after: through })
    this.#restAndGoOn()
  }

  #restAndGoOn(): void {
    if (this.#behind.size === 0) return
    this.#timer ??= setTimeout(() => {
      this.#timer = null
      this.#sendNextPage()
      this.#restAndGoOn()
    }, REST)
  }

  #sendNextPage(): void {
    const [next] = this.#behind
    if (!next) return
    const [socket, { listener, after }] = next
    this.#behind.delete(socket)
    if (socket.readyState === WebSocket.OPEN) tellOrClose(socket, () => this.#sendPage(socket, listener, after))
  }

  #makeRoomFor(holder: string): void {
    this.#sockets.keepNewest(
      LIMITS.socketsPerCaller - 1,
      (listener) => listener.holder === holder && listener.interest.kind === 'events',
    )
  }

  #tell(socket: WebSocket, listener: Listener, state: MatchState | null, events: LoggedEvent[]): void {
    const access = accessOf(state, listener)
    if (!access.ok) {
      socket.close(CLOSE_CODES.noAccess, 'not-found')
      return
    }
    const { match, seat } = access.value
    const { interest } = listener
    const game = this.#games.of(match)
    if (interest.kind === 'events') {
      const fresh = events.filter(({ seq }) => seq > interest.after)
      for (const event of fresh) socket.send(JSON.stringify(viewEvent(game, match, event, seat ?? 'spectator')))
    } else if (interest.kind === 'wait-turn' ? isTurnReady(game, match, seat) : isEventReady(match, interest.after)) {
      wake(socket)
    }
  }
}
