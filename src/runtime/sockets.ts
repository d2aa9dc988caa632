import { logFault } from './log.ts'

const PURPOSE_HEADER = 'postcard-purpose'

/** 4000 plus the status that a request would now get. `more` follows a part of a long backlog. */
export const CLOSE_CODES = {
  fault: 1011,
  more: 4206,
  revoked: 4401,
  noAccess: 4404,
  tooMany: 4429,
} as const

/** A socket cannot be opened by a method call, so what it is for travels in a header of a fetch. */
export function socketRequest<Purpose>(purpose: Purpose): Request {
  const headers = { upgrade: 'websocket', [PURPOSE_HEADER]: encodeURIComponent(JSON.stringify(purpose)) }
  return new Request('https://object.invalid/', { headers })
}

/** An object's hibernating sockets. Each carries its purpose, which outlives the object's memory. */
export class Sockets<Purpose> {
  readonly #state: DurableObjectState

  constructor(state: DurableObjectState) {
    this.#state = state
  }

  purposeOf(request: Request): Purpose {
    return JSON.parse(decodeURIComponent(request.headers.get(PURPOSE_HEADER) ?? ''))
  }

  accept(purpose: Purpose, headers: Record<string, string> = {}): { socket: WebSocket; response: Response } {
    const { 0: client, 1: socket } = new WebSocketPair()
    const order = Math.max(0, ...this.all().map((earlier) => earlier.order)) + 1
    this.#state.acceptWebSocket(socket)
    // The platform gives this answer by itself, without waking the object.
    this.#state.setWebSocketAutoResponse(new WebSocketRequestResponsePair('ping', 'pong'))
    socket.serializeAttachment({ purpose, order })
    return { socket, response: new Response(null, { status: 101, webSocket: client, headers }) }
  }

  /** Earlier sockets give way to later ones, since they may well be dead ones that have not been noticed. */
  keepNewest(most: number, counts: (purpose: Purpose) => boolean): void {
    const newestFirst = this.all()
      .filter(({ purpose }) => counts(purpose))
      .sort((a, b) => b.order - a.order)
    for (const { socket } of newestFirst.slice(most)) socket.close(CLOSE_CODES.tooMany, 'limit-reached')
  }

  tellEach(tell: (socket: WebSocket, purpose: Purpose) => void): void {
    for (const { socket, purpose } of this.all()) tellOrClose(socket, () => tell(socket, purpose))
  }

  /** `order` is higher for a later socket. */
  all(): { socket: WebSocket; purpose: Purpose; order: number }[] {
    return this.#state
      .getWebSockets()
      .filter((socket) => socket.readyState === WebSocket.OPEN)
      .map((socket) => ({ socket, ...socket.deserializeAttachment() }))
  }
}

/** A socket that cannot be told is closed, so that its client comes back for the news instead of waiting in silence. */
export function tellOrClose(socket: WebSocket, tell: () => void): void {
  try {
    tell()
  } catch (error) {
    logFault('socket.failed', error)
    socket.close(CLOSE_CODES.fault, 'unavailable')
  }
}

/** Tells a wait that the Worker is holding to look again. */
export function wake(socket: WebSocket): void {
  socket.close(1000, 'ready')
}
