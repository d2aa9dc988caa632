function forward(from: WebSocket, to: WebSocket): void {
  const close = (code: number, reason: string): void => {
    for (const socket of [to, from]) if (socket.readyState < WebSocket.CLOSED) socket.close(code, reason)
  }
  from.addEventListener('message', ({ data }) => to.readyState === WebSocket.OPEN && to.send(data))
  // 1005 and 1006 say that there was no code, and cannot be sent.
  from.addEventListener('close', ({ code, reason }) => close(code === 1005 || code === 1006 ? 1001 : code, reason))
  from.addEventListener('error', () => close(1011, 'unavailable'))
  from.accept()
}

/**
 * Gives a socket that passes frames to and from an object's. When an object closes a socket of its own, workerd keeps
 * the connection open until the object sleeps, and the client waits for that.
 */
export function relayed(upstream: WebSocket): WebSocket {
  const { 0: client, 1: downstream } = new WebSocketPair()
  forward(downstream, upstream)
  forward(upstream, downstream)
  return client
}
