import { expect, test } from 'vitest'
import { sendBySmtp } from '../../../src/mail/smtp.ts'
import { parseSettings } from '../../../src/protocol/settings.ts'

const ENVELOPE = {
  client: 'postcard.test',
  from: 'a@postcard.test',
  to: 'b@example.org',
  data: 'A: b\r\n\r\n.\r\n..c\r\n',
}
const SOUND = ['220 Hello', '250-Hello\r\n250 AUTH PLAIN', '250', '250 Good', '354 Go on', '250 Queued']

/** Talks to a relay that gives these answers a byte at a time, and then hangs up or falls silent. */
async function talkTo(answers, { relay = {}, hangsUp = true, timeout = new AbortController().signal } = {}) {
  let said = ''
  const readable = new ReadableStream({
    start(stream) {
      for (const byte of Buffer.from(answers.map((answer) => `${answer}\r\n`).join('')))
        stream.enqueue(Uint8Array.of(byte))
      if (hangsUp) stream.close()
    },
  })
  const writable = new WritableStream({
    write(bytes) {
      said += Buffer.from(bytes)
    },
  })
  return { ...(await sendBySmtp({ readable, writable }, relay, ENVELOPE, timeout)), said }
}

test('a line that starts with a dot cannot end the message', async () => {
  const { verdict, said } = await talkTo(SOUND)
  expect([verdict, said.split('DATA\r\n')[1]]).toEqual(['delivered', 'A: b\r\n\r\n..\r\n...c\r\n.\r\nQUIT\r\n'])
})

test('a password is never said without TLS', async () => {
  const { said } = await talkTo(SOUND, { relay: { secure: false, login: { user: 'a', password: 'b' } } })
  expect(said).not.toContain('AUTH')
})

test.for([0, 1, 2, 3, 4, 5])('a relay that hangs up after %i answers is tried again', async (count) => {
  expect((await talkTo(SOUND.slice(0, count))).verdict).toBe('unavailable')
})

test('a relay that falls silent is given up at the time-out', async () => {
  const { error } = await talkTo(SOUND.slice(0, 5), { hangsUp: false, timeout: AbortSignal.timeout(20) })
  expect(error).toBe('The mail relay gave no answer in time.')
})

test.for([
  [0, 554, 'unavailable'],
  [2, 550, 'unavailable'],
  [3, 530, 'unavailable'],
  [3, 450, 'refused'],
  [3, 550, 'rejected'],
  [5, 552, 'refused'],
])('after %i answers, %i means %s', async ([count, code, verdict]) => {
  expect(await talkTo([...SOUND.slice(0, count), `${code} No`])).toMatchObject({ verdict, status: code })
})

const SETTINGS = { SMTP_URL: 'smtps://a:b@relay.test', MAIL_FROM: 'a@example.org', PUBLIC_URL: 'https://example.org' }

test.for([
  [{ SMTP_URL: 'smtps://a:b/c@relay.test' }, 'percent-encoded'],
  [{ SMTP_URL: 'relay.test:465' }, 'SMTP_URL must be smtps://'],
  [{ MAIL_FROM: 'Cards' }, 'MAIL_FROM must be an address'],
  [{ PUBLIC_URL: '' }, 'SMTP_URL needs PUBLIC_URL too.'],
  [{ MAIL_REPLY_ADDRESS: 'a+b@example.org' }, 'with no +'],
  [{ MAIL_INBOUND_SECRET: 'x'.repeat(16) }, 'needs MAIL_REPLY_ADDRESS too.'],
])('the setting %j is refused, with the cause', ([change, cause]) => {
  expect(parseSettings({ ...SETTINGS, ...change }).complaint).toContain(cause)
})
