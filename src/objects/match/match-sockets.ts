import { accessOf, type Visitor } from '../../match/access.ts'
import { viewEvent } from '../../match/event-view.ts'
import { isOver, type LoggedEvent, type MatchState } from '../../match/state.ts'
import { isAwaitingMove } from '../../match/turns.ts'
import { LIMITS } from '../../protocol/limits.ts'
import { CLOSE_CODES, Sockets, wake } from '../../runtime/sockets.ts'
import type { MatchStore } from './match-store.ts'

/** A client's own socket gets events. The other two are waits that the Worker is holding. */
export type Interest = { kind: 'events' | 'wait-event'; after: number } | { kind: 'wait-turn' }

export interface Listener extends Visitor {
  token: string | null
  /** The player, or without a token the address. */
  holder: string
  interest: Interest
}

export function isTurnReady(match: MatchState, seat: number | null): boolean {
  return isOver(match) || isAwaitingMove(match, seat)
}

export function isEventReady(match: MatchState, after: number): boolean {
  return isOver(match) || match.lastEvent > after
}

/** Whoever is listening to a match. Each one's seat is looked up afresh at every send. */
export class MatchSockets {
  readonly #sockets: Sockets<Listener>
  readonly #store: MatchStore

  constructor(state: DurableObjectState, store: MatchStore) {
    this.#sockets = new Sockets(state)
    this.#store = store
  }

  /** The backlog goes out in the same synchronous block as the socket is accepted, so no event falls between. */
  open(request: Request, match: MatchState | null): Response {
    const listener = this.#sockets.purposeOf(request)
    const { interest, token } = listener
    if (interest.kind === 'events') this.#makeRoomFor(listener.holder)
    const { socket, response } = this.#sockets.accept(listener)
    const backlog = match && interest.kind === 'events' ? this.#store.events(interest.after, match.lastEvent) : []
    if (match && token !== null && this.#store.isRevoked(token)) socket.close(CLOSE_CODES.revoked, 'unauthenticated')
    else this.#tell(socket, listener, match, backlog)
    return response
  }

  announce(match: MatchState | null, events: LoggedEvent[]): void {
    const leavers = events.flatMap(({ raw }) => (raw.type === 'seat.left' && raw.player) || [])
    for (const { socket, purpose } of this.#sockets.all()) {
      const hasLeft = purpose.player !== null && leavers.includes(purpose.player)
      this.#tell(socket, purpose, hasLeft ? null : match, events)
    }
  }

  cutOff(revoked: (listener: Listener) => boolean): void {
    for (const { socket, purpose } of this.#sockets.all()) {
      if (revoked(purpose)) socket.close(CLOSE_CODES.revoked, 'unauthenticated')
    }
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
    if (interest.kind === 'events') {
      const fresh = events.filter(({ seq }) => seq > interest.after)
      for (const event of fresh) socket.send(JSON.stringify(viewEvent(match, event, seat ?? 'spectator')))
    } else if (interest.kind === 'wait-turn' ? isTurnReady(match, seat) : isEventReady(match, interest.after)) {
      wake(socket)
    }
  }
}
