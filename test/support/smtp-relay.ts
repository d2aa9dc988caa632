import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'

/** smtp-server waits a tenth of a second before each greeting, to catch spammers. */
function greetAtOnce(server) {
  const add = server.connections.add.bind(server.connections)
  server.connections.add = (connection) => {
    const greet = connection.connectionReady.bind(connection)
    connection.connectionReady = () => {}
    setImmediate(greet)
    return add(connection)
  }
}

/** A real SMTP server on loopback, which passes nothing on. `refusals` has a reply code for an address. */
export async function startRelay({ port = 0, ...options } = {}) {
  const [mails, logins, refusals] = [[], [], new Map()]
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password, method }, { secure }, done) {
      logins.push({ username, password, method, secure })
      done(password === 'wrong' ? new Error('No.') : null, { user: username })
    },
    onRcptTo({ address }, _, done) {
      const responseCode = refusals.get(address)
      done(responseCode ? Object.assign(new Error('Words of the relay’s own.'), { responseCode }) : null)
    },
    async onData(stream, { envelope }, done) {
      mails.push({ from: envelope.mailFrom.address, to: envelope.rcptTo[0].address, raw: await text(stream) })
      done()
    },
    ...options,
  })
  if (!options.secure) greetAtOnce(server)
  server.on('error', () => {})
  await once(server.listen(port, '127.0.0.1'), 'listening')
  const close = () => new Promise((resolve) => server.close(resolve))
  return { port: server.server.address().port, mails, logins, refusals, close }
}
