import { once } from 'node:events'
import { connect as connectTcp } from 'node:net'
import { Duplex } from 'node:stream'

/** Without TLS, which the end-to-end tests cover. */
export function connect(address) {
  const { hostname, port } = new URL(`tcp://${address}`)
  const socket = connectTcp({ host: hostname, port: Number(port), noDelay: true })
  return {
    ...Duplex.toWeb(socket),
    opened: once(socket, 'connect'),
    closed: once(socket, 'close'),
    close: async () => void socket.end(),
  }
}
