import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { startRelay } from '../../support/smtp-relay.ts'

/** A relay for tests inside workerd. GET /ADDRESS lists its mail, and PUT /ADDRESS sets the code that refuses it. */
export default async function setup(project) {
  const relay = await startRelay()
  const desk = createServer(async (request, response) => {
    const address = decodeURIComponent(request.url.slice(1))
    if (request.method === 'PUT') relay.refusals.set(address, JSON.parse(await text(request)))
    response.end(JSON.stringify(relay.mails.filter(({ to }) => to === address).map(({ raw }) => raw)))
  })
  await once(desk.listen(0, '127.0.0.1'), 'listening')
  project.provide('relay', { port: relay.port, desk: `http://127.0.0.1:${desk.address().port}` })
  return () => {
    desk.close().closeAllConnections()
    return relay.close()
  }
}
