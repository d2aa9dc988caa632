import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { newDevice } from '../../support/push-device.ts'
import { tempFolder } from './server.ts'

/** The files of a new key, and of its self-signed certificate for loopback. */
export function newCertificate() {
  const folder = tempFolder()
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')]
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost'.split(' ')
  const names = ['-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1']
  execFileSync('openssl', [...request, ...names, '-keyout', key, '-out', cert], { stdio: 'pipe' })
  return { key, cert }
}

/** A push service on loopback, over HTTPS, until the test ends. A server that is given `env` trusts it. */
export async function startPushService() {
  const { key, cert } = newCertificate()
  const devices = []
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, async (request, response) => {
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
  function addDevice() {
    const endpoint = `https://127.0.0.1:${server.address().port}/${devices.length}`
    devices.push({ ...newDevice(endpoint), status: 201, pushes: [] })
    return devices.at(-1)
  }
  return { env: { NODE_EXTRA_CA_CERTS: cert }, devices, addDevice }
}
