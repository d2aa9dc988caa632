import { once } from 'node:events'
import { createServer } from 'node:https'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { newDevice } from '../../support/push-device.ts'
import { newCertificate } from './certificate.ts'

/** A push service on loopback, over HTTPS, until the test ends. A server that is given `env` trusts it. */
export async function startPushService() {
  const { file, key, cert } = newCertificate()
  const devices = []
  const server = createServer({ key, cert }, async (request, response) => {
    const device = devices[Number(request.url.slice(1))]
    const body = await buffer(request)
    if (device.status === 201)
      device.pushes.push({ headers: request.headers, json: device.decrypt(body.toString('base64')) })
    response.writeHead(device.status).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close().closeAllConnections()
  })
  /** A test may change the `status` with which a device's pushes are answered. */
  function addDevice(saved) {
    const endpoint = `https://127.0.0.1:${server.address().port}/${devices.length}`
    devices.push({ ...newDevice(endpoint, saved), status: 201, pushes: [] })
    return devices.at(-1)
  }
  return { env: { NODE_EXTRA_CA_CERTS: file }, devices, addDevice }
}
