import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** A webhook receiver on loopback, until the test ends. It answers with its `status`, which a test may change. */
export async function startReceiver(status = 204) {
  const receiver = { url: '', status, requests: [] }
  const server = createServer((request, response) => {
    text(request).then(
      (body) => {
        receiver.requests.push({ headers: request.headers, body, status: receiver.status })
        response.writeHead(receiver.status).end()
      },
      () => response.destroy(),
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close().closeAllConnections()
  })
  receiver.url = `http://127.0.0.1:${server.address().port}/hook`
  return receiver
}
