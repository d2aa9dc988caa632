import { once } from 'node:events'
import { Socket } from 'node:net'
import { Duplex } from 'node:stream'
import { slowly } from '../../support/turns.ts'

/** Without TLS, which the end-to-end tests cover. */
export function connect(address) {
  const { hostname, port } = new URL(`tcp://${address}`)
  const [socket, conversation] = [new Socket({ noDelay: true }), Promise.withResolvers()]
  slowly(() => {
    socket.connect(Number(port), hostname)
    return conversation.promise
  })
  return {
    ...Duplex.toWeb(socket),
    opened: once(socket, 'connect'),
    closed: once(socket, 'close'),
    async close() {
      socket.end()
      conversation.resolve()
    },
  }
}
