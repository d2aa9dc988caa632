import { nextTurn } from '../../support/turns.ts'

/** One end of a pair of sockets. What it is sent waits until it is accepted. */
class WebSocket extends EventTarget {
  static OPEN = 1
  static CLOSING = 2
  static CLOSED = 3
  peer = null
  #accepted = Promise.withResolvers()
  #attachment = null
  #hasClosed = false
  #peerHasClosed = false

  get readyState() {
    return WebSocket.OPEN + Number(this.#hasClosed) + Number(this.#peerHasClosed)
  }

  /** Unless its object is to answer a close, the socket does so itself. */
  accept({ allowHalfOpen = false } = {}) {
    if (!allowHalfOpen) this.addEventListener('close', ({ code }) => this.close(code))
    this.#accepted.resolve()
  }

  send(data) {
    if (this.#hasClosed) throw new TypeError('A socket cannot send once it is closed.')
    this.peer.#receive('message', { data })
  }

  close(code = 1005, reason = '') {
    if (this.#hasClosed) return
    this.#hasClosed = true
    this.peer.#receive('close', { code, reason, wasClean: true })
  }

  serializeAttachment(value) {
    this.#attachment = structuredClone(value)
  }

  deserializeAttachment() {
    return structuredClone(this.#attachment)
  }

  async #receive(type, fields) {
    await this.#accepted.promise
    await nextTurn()
    if (type === 'close') this.#peerHasClosed = true
    this.dispatchEvent(Object.assign(new Event(type), fields))
  }
}

/** An object's sockets, which outlive its instance. `dispatch` calls one of the instance's handlers. */
export class HibernatingSockets {
  #dispatch
  #sockets = []
  #autoResponse = null

  constructor(dispatch) {
    this.#dispatch = dispatch
  }

  accept(socket) {
    this.#sockets.push(socket)
    socket.addEventListener('message', ({ data }) => {
      if (data !== this.#autoResponse?.request) this.#dispatch('webSocketMessage', socket, data)
      else if (socket.readyState === WebSocket.OPEN) socket.send(this.#autoResponse.response)
    })
    socket.addEventListener('close', ({ code, reason }) => this.#dispatch('webSocketClose', socket, code, reason, true))
    socket.accept({ allowHalfOpen: true })
  }

  answerWith(pair) {
    this.#autoResponse = pair
  }

  all() {
    return this.#sockets.filter(({ readyState }) => readyState !== WebSocket.CLOSED)
  }
}

export const socketGlobals = {
  WebSocket,
  WebSocketPair: class {
    constructor() {
      const [client, server] = [new WebSocket(), new WebSocket()]
      Object.assign(this, [Object.assign(client, { peer: server }), Object.assign(server, { peer: client })])
    }
  },
  WebSocketRequestResponsePair: class {
    constructor(request, response) {
      Object.assign(this, { request, response })
    }
  },
  // Node's own refuses the status 101.
  Response: class extends Response {
    constructor(body, init) {
      super(body, init?.webSocket ? { headers: init.headers } : init)
      this.webSocket = init?.webSocket ?? null
    }

    get status() {
      return this.webSocket ? 101 : super.status
    }
  },
}
