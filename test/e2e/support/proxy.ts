import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { connect } from 'node:net'
import { onTestFinished as atTestEnd } from 'vitest'

/** A proxy on loopback. `meddle(count)` may give 'drop', to lose an answer that the server did give, or an answer of its own. */
export async function startProxy(
  server,
  meddle = (_count) => null,
  { sockets = true, onTestFinished = atTestEnd } = {},
) {
  const proxy = { url: '', requests: [], dropped: 0, tunnels: [] }
  const listener = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming
    const action = meddle(proxy.requests.push({ method, path, headers }))
    if (action?.status) return outgoing.writeHead(action.status, action.headers).end(action.body)
    const upstream = request({ host: '127.0.0.1', port: server.port, method, path, headers }, (answer) => {
      if (action !== 'drop') return answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers))
      proxy.dropped += 1
      answer.resume()
      outgoing.destroy()
    })
    incoming.pipe(upstream.on('error', () => outgoing.destroy()))
  })
  listener.on('upgrade', ({ url, headers }, client) => {
    if (!sockets) return client.destroy()
    const upstream = connect(server.port, '127.0.0.1')
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`)
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`)
    client.pipe(upstream).pipe(client)
    client.on('error', () => {}).on('close', () => upstream.destroy())
    upstream.on('error', () => {}).on('close', () => client.destroy())
    proxy.tunnels.push(client)
  })
  await once(listener.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    for (const tunnel of proxy.tunnels) tunnel.destroy()
    listener.close().closeAllConnections()
  })
  proxy.url = `http://127.0.0.1:${listener.address().port}`
  return proxy
}
