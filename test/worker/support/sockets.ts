import { expect, onTestFinished } from 'vitest'
import { eventually, request } from './api.ts'
import { inside } from './objects.ts'

export const askForSocket = (client, path, headers = {}) =>
  request('GET', path, { token: client.token, headers: { upgrade: 'websocket', ...headers } })

/** Opens a real WebSocket through the Worker, and keeps all that it gets. */
export async function connect(client, path, headers) {
  const answer = await askForSocket(client, path, headers)
  expect(answer.status, answer.text).toBe(101)
  const socket = answer.webSocket
  const frames = []
  const events = () => frames.filter((frame) => frame !== 'pong').map((frame) => JSON.parse(frame))
  const close = () => socket.readyState === WebSocket.OPEN && socket.close(1000)
  let closeCode = null
  socket.addEventListener('message', ({ data }) => void frames.push(data))
  socket.addEventListener('close', ({ code }) => {
    closeCode = code
  })
  socket.accept()
  onTestFinished(close)
  return {
    headers: answer.headers,
    frames,
    events,
    close,
    send: (text) => socket.send(text),
    /** Waits until its events are exactly these. */
    received: (expected) => eventually(() => expect(events()).toEqual(expected)),
    closeCode: () => closeCode,
    closed: () => eventually(() => expect(closeCode, 'the socket’s close code').not.toBeNull()),
  }
}

/** Waits until a match or a player has this many sockets, those of waits included. */
export const listening = (id, count) =>
  eventually(async () => expect(await inside(id, (state) => state.getWebSockets().length)).toBe(count))
