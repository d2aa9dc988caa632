import { randomBytes } from 'node:crypto'
import { request as plainRequest } from 'node:http'
import { request as secureRequest } from 'node:https'
import { ANSWER_WITHIN } from './ask.ts'
import { ok, type Verdict, wrong } from './finding.ts'

const ADVICE =
  'Have the proxy pass WebSockets. In nginx: proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;'

/**
 * Opens the inbox's socket as a browser does, and looks for a match that is in the inbox. Node 20 has no WebSocket, and
 * a server's frames are not masked, so the id can be found in the bytes.
 */
export function checkSocket(origin: string, token: string, match: string, signal: AbortSignal): Promise<Verdict> {
  const headers = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    origin,
    'sec-websocket-version': '13',
    'sec-websocket-key': randomBytes(16).toString('base64'),
    'sec-websocket-protocol': `postcard.v1, bearer.${token}`,
  }
  const request = (origin.startsWith('https:') ? secureRequest : plainRequest)(`${origin}/v1/me/socket`, {
    headers,
    signal,
  })
  return new Promise((resolve) => {
    const fail = (what: string): void => {
      resolve(wrong(`${what} The web table falls back on waits, which cost more.`, ADVICE))
      request.destroy()
    }
    request.setTimeout(ANSWER_WITHIN, () => fail('A socket got no answer.'))
    request.on('error', ({ message }) => fail(`A socket could not be opened (${message}).`))
    request.on('response', ({ statusCode }) => fail(`A socket was answered ${statusCode}, and did not open.`))
    request.on('upgrade', (_, socket, head) => {
      let heard = ''
      const hear = (bytes: Buffer): void => {
        heard += bytes.toString('latin1')
        if (!heard.includes(match)) return
        resolve(ok('A socket opens, and brings news.'))
        socket.destroy()
      }
      const end = (): void => void socket.destroy()
      signal.addEventListener('abort', end)
      socket.setTimeout(ANSWER_WITHIN, end).on('error', end).on('end', end).on('data', hear)
      socket.on('close', () => fail('A socket opened, but nothing came through it.'))
      hear(head)
    })
    request.end()
  })
}
