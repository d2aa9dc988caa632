import { env } from 'cloudflare:workers'
import { expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/protocol/durations.ts'
import worker from '../../src/worker.ts'
import { message, replyTo } from '../support/mail-programs.ts'
import { withoutIds } from '../support/without-ids.ts'
import { codeOf, ok, request } from './support/api.ts'
import { answer, confirmed, inbound, mailedMatch, useMail } from './support/mail.ts'
import { allEvents, FIXED_DEAL } from './support/matches.ts'
import { stopTheClock, useSettings } from './support/objects.ts'

stopTheClock()
useMail()

const LAST_ANSWER = 'This is the last answer'

/** Ada's turn, with its mail. `played` lists the moves that the match has had. */
async function adasTurn(settings = {}, match = { ...FIXED_DEAL, clock: { turnSeconds: null } }) {
  const table = await mailedMatch({ playByMail: true, ...settings }, match)
  const played = async () => {
    await table.settle()
    return (await allEvents(table.ada, table.path)).flatMap(({ data }) => data.notation ?? [])
  }
  return { ...table, mail: await table.adas.next(), played }
}

test('a reply is played, and the next player is mailed their hand', async () => {
  const { mail, played, adas, bos } = await adasTurn()
  expect(mail.text).toContain('Your hand: 3C 7H KS')
  expect(mail.moves).toEqual(expect.arrayContaining(['play 7H N', 'play KS NE', 'end']))
  await answer(mail, 'play 7h n, end')
  expect(await played()).toEqual(['play 7H N', 'end'])
  expect(await adas.unread()).toEqual([])
  expect((await bos.next()).text).toContain('Your hand: QC 2D 9D')
})

test('if the turn goes on, a mail says so at once, even in quiet hours, and can be answered', async () => {
  const { ada, mail, played, adas } = await adasTurn()
  await ok(ada.patch('/v1/me/notifications', { quietHours: { from: '11:00', to: '13:00' } }))
  await answer(mail, 'play 7h n')
  const next = await adas.next()
  expect(next.text).toMatch(/^Your turn goes on\n\nIt is your turn\.\n\nAda played 7H on N\./)
  expect(next.headers['auto-submitted']).toBe('auto-replied')
  await answer(next, 'end')
  expect(await played()).toEqual(['play 7H N', 'end'])
})

test.for([
  ['play 7h n, play 3c n, end', '3C cannot go on 7H'],
  ['play 7h n\nedn', '"edn" is not a move: begin with play, move or end.'],
  ['end, play 7h n', 'Nothing may follow "end"'],
  ['', 'Your reply held no move.'],
  ['end,'.repeat(101), 'A reply may hold 100 moves at most.'],
])('the reply %j plays nothing, and its answer says why and can be answered', async ([own, why]) => {
  const { mail, played, adas } = await adasTurn()
  await answer(mail, own)
  const refusal = await adas.next()
  expect(refusal.text).toContain(`Nothing was played\n\n${why}`)
  await answer(refusal, 'end')
  expect(await played()).toEqual(['end'])
})

test('a message that comes again, even at the same moment, is played once and answered once', async () => {
  const { mail, played, adas } = await adasTurn()
  const raw = replyTo(mail, 'play 7h n')
  await Promise.all([ok(inbound(raw)), ok(inbound(raw))])
  await ok(inbound(raw))
  expect(await played()).toEqual(['play 7H N'])
  expect(await adas.subjects()).toEqual(['Your turn goes on: Kings Corners with Bo'])
})

test('a reply to last week’s mail plays nothing, and is answered with the present position', async () => {
  const { ada, bo, path, mail, played, adas, settle } = await adasTurn()
  await ok(ada.post(`${path}/moves`, 'end'))
  await ok(bo.post(`${path}/moves`, 'end'))
  await settle(7 * DAY)
  await adas.unread()
  await answer(mail, 'play 7h n')
  expect(await played()).toEqual(['end', 'end'])
  const late = await adas.next()
  expect(late.text).toMatch(/has moved on.*Your hand: 3C 7H 5S KS/s)
  await answer(late, 'play 7h n')
  expect(await played()).toEqual(['end', 'end', 'play 7H N'])
})

test.for([{ 'Auto-Submitted': 'auto-replied' }, { 'Return-Path': '<>', From: 'MAILER-DAEMON@example.org' }])(
  'a reply with %j plays nothing, and gets no answer',
  async (headers) => {
    const { mail, played, adas } = await adasTurn()
    await answer(mail, 'end', { headers })
    expect([await played(), await adas.unread()]).toEqual([[], []])
  },
)

test('a responder that does not own up is answered three times, told which is the last, and its owner can still move', async () => {
  const { mail, played, adas, settle } = await adasTurn()
  const answers = []
  for (let mails = [mail]; mails.length > 0 && answers.length < 10; answers.push(...mails)) {
    await answer(mails[0], `I am away until Monday. Your reference is ${answers.length}.`)
    await settle()
    mails = await adas.unread()
  }
  expect(answers.map(({ text }) => text.includes(LAST_ANSWER))).toEqual([false, false, true])
  await answer(mail, 'edn')
  expect((await adas.next()).text).toContain('"edn" is not a move')
  await answer(mail, 'end')
  expect(await played()).toEqual(['end'])
})

test('only the reply address counts: From proves nothing, and is sent nothing', async () => {
  const { mail, played, adas, bos } = await adasTurn()
  const forged = mail.replyTo.replace(/.@/, (end) => (end === '0@' ? '1@' : '0@'))
  for (const to of [forged, 'reply@postcard.test', `reply+${'0'.repeat(30)}@postcard.test`]) {
    await ok(inbound(message(to, { text: 'end', headers: { From: adas.address, 'Reply-To': mail.replyTo } })))
  }
  expect([await played(), await adas.unread()]).toEqual([[], []])
  await ok(inbound(message(mail.replyTo.toUpperCase(), { text: 'play 7h n', headers: { From: bos.address } })))
  expect(await played()).toEqual(['play 7H N'])
  expect([(await adas.unread()).length, await bos.unread()]).toEqual([1, []])
})

test.for([
  ['the address is replaced', (ada) => confirmed(ada)],
  ['the address is removed', (ada) => ok(ada.delete('/v1/me/email'))],
])('a reply address dies when %s', async ([, change]) => {
  const { ada, mail, played } = await adasTurn()
  await change(ada)
  await answer(mail, 'end')
  expect(await played()).toEqual([])
})

test('a mail says that one tap works; each later tap is answered, and the last answer says that it is', async () => {
  const { mail, played, adas, settle } = await adasTurn()
  for (const part of [mail.text, mail.html]) expect(part).toContain('Only one tap or reply to this mail will be played')
  for (const move of ['play 7H N', ...Array(21).fill('end')]) {
    await ok(inbound(message(mail.replyTo, { text: move })))
    await settle(0)
  }
  expect(await played()).toEqual(['play 7H N'])
  const [first, ...late] = (await adas.unread()).map(({ text }) => text)
  expect([first.split('\n')[0], first.includes(LAST_ANSWER)]).toEqual(['Your turn goes on', false])
  for (const text of late) expect(text).toMatch(/this reply was not played.*It is your turn/s)
  expect(late.map((text) => text.includes(LAST_ANSWER))).toEqual([...Array(19).fill(false), true])
})

test('once playByMail has been off, an earlier mail plays nothing, and its answer says so', async () => {
  const { ada, mail, played, adas } = await adasTurn()
  for (const playByMail of [false, true]) await ok(ada.patch('/v1/me/notifications', { playByMail }))
  for (const own of ['end', 'play 7h n']) await answer(mail, own)
  expect(await played()).toEqual([])
  const fresh = await adas.next()
  expect(fresh.text).toMatch(/Play by mail was turned off.*This is the last answer/s)
  await answer(fresh, 'end')
  expect(await played()).toEqual(['end'])
})

test('while playByMail is off, that answer shows no hand and cannot be answered', async () => {
  const { ada, mail, played, adas } = await adasTurn()
  await ok(ada.patch('/v1/me/notifications', { playByMail: false }))
  await answer(mail, 'end')
  const { text, html, replyTo } = await adas.next()
  expect([await played(), replyTo]).toEqual([[], undefined])
  expect(text).toMatch(/Play by mail was turned off.*A reply to this mail plays nothing/s)
  expect(withoutIds(text + html)).not.toMatch(/Your hand|7H|7♥/)
})

test.for(['play 7H N, end\nVon meinem iPhone gesendet', '• play 7H N\n\nend *', 'Play 7H on N\n\nEnd turn'])(
  'the reply %j is played whole',
  async (own) => {
    const { mail, played } = await adasTurn()
    await answer(mail, own)
    expect(await played()).toEqual(['play 7H N', 'end'])
  },
)

test('a mail that was held shows no hand if playByMail has been turned off meanwhile', async () => {
  const { ada, adas, settle } = await mailedMatch({ playByMail: true, quietHours: { from: '11:00', to: '13:00' } })
  await ok(ada.patch('/v1/me/notifications', { playByMail: false }))
  await settle(2 * HOUR)
  const { text, html, replyTo } = await adas.next()
  expect(replyTo).toBeUndefined()
  expect(withoutIds(text + html)).not.toMatch(/Your hand|7H|7♥/)
})

test('a move by mail counts against its player’s rate, and may be sent again', async () => {
  const { ada, path, mail, played, settle } = await adasTurn()
  await useSettings(ada.id, { RATE_LIMITS: 'on', WRITES_PER_MINUTE: 1 })
  await ok(ada.post(`${path}/messages`, { text: 'Hello' }))
  const raw = replyTo(mail, 'end')
  expect(await codeOf(inbound(raw))).toBe('rate-limited')
  await settle(MINUTE)
  await ok(inbound(raw))
  expect(await played()).toEqual(['end'])
})

test('the inbound route takes its secret, and a message of up to 1 MiB', async () => {
  const { ada, mail, played } = await adasTurn()
  const raw = message(mail.replyTo, { text: 'end\n\n-- \n' })
  for (const token of [undefined, ada.token]) {
    expect(await codeOf(request('POST', '/v1/mail/inbound', { token, body: raw }))).toBe('unauthenticated')
  }
  expect(await codeOf(inbound(raw.padEnd(2 ** 20 + 1, 'x')))).toBe('body-too-large')
  expect(await played()).toEqual([])
  await ok(inbound(raw.padEnd(2 ** 20, 'x')))
  expect(await played()).toEqual(['end'])
})

test('email() goes by the envelope, drops a bounce, and rejects an oversized message unread', async () => {
  const { mail, played } = await adasTurn()
  const rejections = []
  const receive = (text, envelope) => {
    const raw = new Blob([message('undisclosed-recipients:;', { text })])
    const usual = { from: 'ada@example.org', to: mail.replyTo, raw: raw.stream(), rawSize: raw.size }
    return worker.email({ ...usual, setReject: (reason) => rejections.push(reason), ...envelope }, env)
  }
  await receive('end', { from: '' })
  await receive('end', { rawSize: 2 ** 20 + 1, raw: null })
  await receive('play 7h n, end')
  expect([await played(), rejections]).toEqual([['play 7H N', 'end'], ['A reply may have 1 MiB at most.']])
})
