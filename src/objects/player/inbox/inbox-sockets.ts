import { LIMITS } from '../../../protocol/limits.ts'
import type { InboxQuery, OrganisedQuery } from '../../../protocol/lists.ts'
import { CLOSE_CODES, Sockets, tellOrClose, wake } from '../../../runtime/sockets.ts'
import type { Tokens } from '../tokens/tokens.ts'
import type { Inbox } from './inbox.ts'
import type { OrganisedMatches } from './organised.ts'

/** A client's own socket has `since`. The others are waits that the Worker is holding. */
export type InboxListener = { token: string } & (
  | { since: number }
  | { query: InboxQuery }
  | { organised: OrganisedQuery }
)

/** Whoever is listening to a player's inbox, or to the list of what they organise. */
export class InboxSockets {
  readonly #sockets: Sockets<InboxListener>
  readonly #inbox: Inbox
  readonly #organised: OrganisedMatches
  readonly #tokens: Tokens

  constructor(state: DurableObjectState, inbox: Inbox, organised: OrganisedMatches, tokens: Tokens) {
    this.#organised = organised
    this.#sockets = new Sockets(state)
    this.#inbox = inbox
    this.#tokens = tokens
  }

  /** The backlog goes out in the same synchronous block as the socket is accepted, so no change falls between. */
  open(request: Request): Response {
    const listener = this.#sockets.purposeOf(request)
    const { socket, response } = this.#sockets.accept(listener)
    tellOrClose(socket, () => {
      if (!this.#tokens.has(listener.token)) socket.close(CLOSE_CODES.revoked, 'unauthenticated')
      else if ('since' in listener) this.#sendBacklog(socket, listener.since)
      else this.#wakeIfReady(socket, listener)
    })
    return response
  }

  /** Tells everyone of the inbox's latest change. */
  announce(change: number): void {
    let frame: string | undefined
    this.#sockets.tellEach((socket, purpose) => {
      if ('query' in purpose) this.#wakeIfReady(socket, purpose)
      else if ('since' in purpose && change > purpose.since) {
        frame ??= JSON.stringify(this.#inbox.frames(change - 1, 1)[0])
        socket.send(frame)
      }
    })
  }

  announceOrganised(): void {
    this.#sockets.tellEach((socket, purpose) => {
      if ('organised' in purpose) this.#wakeIfReady(socket, purpose)
    })
  }

  /** Whether a client, such as the web table, is following the inbox. */
  get isFollowed(): boolean {
    return this.#sockets.all().some(({ purpose }) => 'since' in purpose)
  }

  /** Call this after anything that may have removed a token. */
  closeRevoked(): void {
    this.#sockets.tellEach((socket, purpose) => {
      if (!this.#tokens.has(purpose.token)) socket.close(CLOSE_CODES.revoked, 'unauthenticated')
    })
  }

  #wakeIfReady(socket: WebSocket, wait: { query: InboxQuery } | { organised: OrganisedQuery }): void {
    const { items } =
      'query' in wait
        ? this.#inbox.list({ ...wait.query, limit: 1 })
        : this.#organised.list({ ...wait.organised, limit: 1 })
    if (items.length > 0) wake(socket)
  }

  #sendBacklog(socket: WebSocket, since: number): void {
    const frames = this.#inbox.frames(since, LIMITS.pageItems + 1)
    for (const frame of frames.slice(0, LIMITS.pageItems)) socket.send(JSON.stringify(frame))
    if (frames.length > LIMITS.pageItems) socket.close(CLOSE_CODES.more, 'more')
    else this.#sockets.keepNewest(LIMITS.inboxSockets, (listener) => 'since' in listener)
  }
}
