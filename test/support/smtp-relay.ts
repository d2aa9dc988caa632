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

/** A real SMTP server on loopback, which passes nothing on. `refusals` has, for an address, a reply code or `{ at, answer }`. */
export async function startRelay({ port = 0, ...options } = {}) {
  const [mails, logins, refusals] = [[], [], new Map()]
  const refusalAt = (step, address) => {
    const refusal = refusals.get(address)
    if (!refusal) return null
    const { at = 'address', answer = `${refusal} Words of the relay’s own.` } = refusal
    return at === step ? Object.assign(new Error(answer.slice(4)), { responseCode: Number(answer.slice(0, 3)) }) : null
  }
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
      done(refusalAt('address', address))
    },
    async onData(stream, { envelope, secure }, done) {
      const mail = { from: envelope.mailFrom.address, to: envelope.rcptTo[0].address, raw: await text(stream), secure }
      const refusal = refusalAt('message', mail.to)
      if (!refusal) mails.push(mail)
      done(refusal)
    },
    ...options,
  })
  if (!options.secure) greetAtOnce(server)
  server.on('error', () => {})
  await once(server.listen(port, '127.0.0.1'), 'listening')
  const close = () => new Promise((resolve) => server.close(resolve))
  return { port: server.server.address().port, mails, logins, refusals, close }
}
