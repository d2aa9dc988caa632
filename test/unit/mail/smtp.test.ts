import { once } from 'node:events'
import { connect } from 'node:net'
import { Duplex } from 'node:stream'
import { expect, onTestFinished, test } from 'vitest'
import { sendBySmtp } from '../../../src/mail/smtp.ts'
import { parseSettings } from '../../../src/protocol/settings.ts'
import { openMail } from '../../support/mail-programs.ts'
import { startRelay } from '../../support/smtp-relay.ts'

const MAIL = {
  from: { name: 'Postcard', address: 'a@postcard.test' },
  to: 'b@example.org',
  subject: 'Dots',
  text: 'a\n.\n..c\n',
  html: 'a',
  headers: {},
}
const SOUND = ['220 Hello', '250-Hello\r\n250 AUTH PLAIN', '250 Good', '250 Good', '354 Go on', '250 Queued']
const IN_CLEAR = { tls: 'none', login: null }

const send = (connection, relay = IN_CLEAR, timeout = new AbortController().signal) =>
  sendBySmtp(connection, relay, 'postcard.test', MAIL, timeout)

/** Sends to a real relay on loopback that has no STARTTLS, by the settings that this URL gives. */
async function sendAsTo(url) {
  const relay = await startRelay()
  onTestFinished(relay.close)
  const socket = connect(relay.port, '127.0.0.1')
  onTestFinished(() => void socket.destroy())
  await once(socket, 'connect')
  return { ...relay, result: await send(Duplex.toWeb(socket), relayAt(url)) }
}

const relayAt = (SMTP_URL) => parseSettings({ ...SETTINGS, SMTP_URL }).settings.SMTP_URL

test('a relay on loopback is sent mail in clear, and a line that starts with a dot does not end it', async () => {
  const { result, mails } = await sendAsTo('smtp://127.0.0.1')
  expect([result.verdict, (await openMail(mails[0].raw)).text.trimEnd()]).toEqual(['delivered', 'a\n.\n..c'])
})

test.for(['smtp://relay.test', 'smtp://club:sesame@127.0.0.1'])(
  'as %s, a relay without STARTTLS is sent neither the password nor the mail',
  async (url) => {
    const { result, mails, logins } = await sendAsTo(url)
    expect([result.verdict, mails, logins]).toEqual(['unavailable', [], []])
    expect(result.error).toContain('to the request for STARTTLS')
  },
)

test.for([
  ['smtp://localhost', 'none'],
  ['smtp://127.0.0.2:2525', 'none'],
  ['smtp://[::1]', 'none'],
  ['smtp://10.0.0.1', 'starttls'],
  ['smtp://postfix', 'starttls'],
  ['smtp://127.0.0.1.example.org', 'starttls'],
  ['smtp://localhost.example.org', 'starttls'],
  ['smtp://127.0.0.999', 'starttls'],
  ['smtp://a:b@relay.test:465', 'at-once'],
  ['smtps://127.0.0.1:2465', 'at-once'],
])('the TLS of %s is %s', ([url, tls]) => {
  expect(relayAt(url).tls).toBe(tls)
})

/** A relay that gives these answers in turn, and then hangs up or falls silent. */
function scripted(answers, { hangsUp = true, greets = true } = {}) {
  const [left, heard] = [[...answers], []]
  let stream = null
  let isInMessage = false
  const answer = () => {
    const next = left.shift()
    isInMessage = next?.startsWith('354')
    if (next) stream.enqueue(Buffer.from(`${next}\r\n`))
    else if (hangsUp && left.length === 0)
      Promise.resolve()
        .then(() => stream.close())
        .catch(() => {})
  }
  const readable = new ReadableStream({
    start(controller) {
      stream = controller
      if (greets) answer()
    },
  })
  const writable = new WritableStream({
    write(bytes) {
      heard.push(String(Buffer.from(bytes)))
      if (!isInMessage || heard.join('').endsWith('\r\n.\r\n')) answer()
    },
  })
  return { readable, writable, heard }
}

test.for([0, 1, 2, 3, 4, 5])('a relay that hangs up after %i answers is tried again', async (count) => {
  expect((await send(scripted(SOUND.slice(0, count)))).verdict).toBe('unavailable')
})

test('a relay that hangs up once it has the mail is not', async () => {
  expect((await send(scripted(SOUND))).verdict).toBe('delivered')
})

test('a relay that falls silent is given up at the time-out', async () => {
  const { error } = await send(scripted(SOUND.slice(0, 5), { hangsUp: false }), IN_CLEAR, AbortSignal.timeout(50))
  expect(error).toBe('The mail relay gave no answer in time.')
})

test('answers that were slipped in before TLS began are not believed', async () => {
  const secured = scripted(['250 Hello', '550 No'], { greets: false })
  const plain = scripted(['220 Hello', '250-Hello\r\n250 STARTTLS', '220 Go on\r\n421 Slipped in\r\n42'])
  const { error } = await send({ ...plain, startTls: () => secured }, { tls: 'starttls', login: null })
  expect([error, plain.heard.at(-1)]).toEqual([expect.stringContaining('550 to the sender'), 'STARTTLS\r\n'])
})

test.for([
  [0, 554, 'connection', 'unavailable'],
  [2, 550, 'sender', 'unavailable'],
  [3, 530, 'address', 'unavailable'],
  [3, 450, 'address', 'refused'],
  [3, 550, 'address', 'rejected'],
  [4, 550, 'message', 'refused'],
  [5, 554, 'message', 'refused'],
])('after %i answers, %i to the %s means %s', async ([count, status, step, verdict]) => {
  const result = await send(scripted([...SOUND.slice(0, count), `${status} No`]))
  expect(result).toMatchObject({ verdict, status, error: expect.stringContaining(`to the ${step}.`) })
})

const SETTINGS = { SMTP_URL: 'smtps://a:b@relay.test', MAIL_FROM: 'a@example.org', PUBLIC_URL: 'https://example.org' }

test.for([
  [{ SMTP_URL: 'smtps://a:b/c@relay.test' }, 'percent-encoded'],
  [{ SMTP_URL: 'relay.test:465' }, 'SMTP_URL must be smtps://'],
  [{ SMTP_URL: 'smtp://club@relay.test:587' }, 'both a user and a password'],
  [{ MAIL_FROM: 'Cards' }, 'MAIL_FROM must be an address'],
  [{ PUBLIC_URL: '' }, 'SMTP_URL needs PUBLIC_URL too.'],
  [{ MAIL_REPLY_ADDRESS: 'a+b@example.org' }, 'with no +'],
  [{ MAIL_INBOUND_SECRET: 'x'.repeat(16) }, 'needs MAIL_REPLY_ADDRESS too.'],
])('the setting %j is refused, with the cause', ([change, cause]) => {
  expect(parseSettings({ ...SETTINGS, ...change }).complaint).toContain(cause)
})
