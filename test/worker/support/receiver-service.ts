import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'

/**
 * Real webhook receivers on loopback, for tests that run inside workerd and so cannot listen themselves.
 * POST /NAME is the receiver; GET /NAME lists what it got, and PUT /NAME sets how it answers.
 * An answer with `onlyTo` is for bodies that hold one of those texts, and the rest get 204.
 */
export default async function setup(project) {
  const receivers = new Map()
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request).catch(() => Buffer.alloc(0))
    const body = bytes.toString()
    const name = request.url.split(/[/?]/)[1]
    if (!receivers.has(name)) receivers.set(name, { requests: [], answer: { status: 204 }, held: [] })
    const receiver = receivers.get(name)
    const answer = (to) => to.writeHead(receiver.answer.status, receiver.answer.headers).end(receiver.answer.body)
    if (request.method === 'GET') return response.end(JSON.stringify(receiver.requests))
    if (request.method === 'PUT') {
      receiver.answer = JSON.parse(body)
      if (receiver.answer.status) receiver.held.splice(0).forEach(answer)
      return response.end()
    }
    const isSpared = receiver.answer.onlyTo?.every((part) => !body.includes(part))
    const status = isSpared ? 204 : (receiver.answer.status ?? null)
    receiver.requests.push({
      url: request.url,
      headers: request.headers,
      body,
      bytes: bytes.toString('base64'),
      status,
    })
    if (isSpared) return response.writeHead(204).end()
    return receiver.answer.status ? answer(response) : receiver.held.push(response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  project.provide('receivers', `http://127.0.0.1:${server.address().port}`)
  return () => server.close().closeAllConnections()
}
