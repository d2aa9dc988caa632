import { sightOf, type Visitor } from '../../match/access.ts'
import { isOver, type MatchState } from '../../match/state.ts'
import { isCalled } from '../../match/turns.ts'
import { Sockets, wake } from '../sockets.ts'

export type Interest = { kind: 'wait-turn' } | { kind: 'wait-event'; after: number }

export interface Listener extends Visitor {
  interest: Interest
}

export function isTurnReady(match: MatchState, seat: number | null): boolean {
  return isOver(match) || isCalled(match, seat)
}

export function isEventReady(match: MatchState, after: number): boolean {
  return isOver(match) || match.lastEvent > after
}

/** Whoever is listening to a match. Each one's seat is looked up afresh at every change. */
export class MatchSockets {
  readonly #sockets: Sockets<Listener>

  constructor(state: DurableObjectState) {
    this.#sockets = new Sockets(state)
  }

  open(request: Request, match: MatchState | null): Response {
    const listener = this.#sockets.purposeOf(request)
    const { socket, response } = this.#sockets.accept(listener)
    this.#tell(socket, listener, match)
    return response
  }

  announce(match: MatchState): void {
    for (const { socket, purpose } of this.#sockets.all()) this.#tell(socket, purpose, match)
  }

  #tell(socket: WebSocket, listener: Listener, state: MatchState | null): void {
    const sight = sightOf(state, listener)
    const { interest } = listener
    if (!sight.ok) wake(socket)
    else if (
      interest.kind === 'wait-turn'
        ? isTurnReady(sight.value.match, sight.value.seat)
        : isEventReady(sight.value.match, interest.after)
    )
      wake(socket)
  }
}
