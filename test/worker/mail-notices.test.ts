import { expect, test, vi } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { codeOf, ORIGIN, ok, request, signUp } from './support/api.ts'
import { confirmed, EMAIL, mailedMatch, useMail } from './support/mail.ts'
import { create, FIXED_DEAL, seated, WINNING_TURN } from './support/matches.ts'
import { evict, passTime, stopTheClock, useSettings } from './support/objects.ts'

stopTheClock()
useMail()

const withClock = (turnSeconds) => ({ ...FIXED_DEAL, clock: { turnSeconds } })
const YOUR_TURN = 'Your turn: Kings Corners with Bo'

test('a turn’s mail says what happened, draws the table, and gives the deadline in the reader’s zone', async () => {
  const { ada, bos, id, path, settle } = await mailedMatch({ timeZone: 'Asia/Tokyo' }, withClock(86_400))
  await ok(ada.post(`${path}/moves`, 'play 7H N, end'))
  await settle()
  const { subject, text, html, headers, replyTo, from } = await bos.next()
  expect([subject, replyTo, from]).toEqual([
    'Your turn: Kings Corners with Ada',
    undefined,
    { name: 'Postcard', address: 'cards@postcard.test' },
  ])
  for (const part of [text, html]) {
    expect(part).toContain('due Friday 2 March at 21:00 GMT+9')
    expect(part).toContain(`${ORIGIN}/m/${id}`)
    expect(part).toContain(`${ORIGIN}/email#`)
  }
  expect(text).toContain('Ada played 7H on N.\nAda ended the turn.\nAda got 1 card.')
  expect(text).toContain('│ 8S 7H ')
  expect(html).not.toMatch(/<img|url\(|<link|<script/)
  expect(headers).toMatchObject({
    'auto-submitted': 'auto-generated',
    'list-unsubscribe': expect.stringContaining(`<${ORIGIN}/v1/email/unsubscribe?code=`),
    'list-unsubscribe-post': 'List-Unsubscribe=One-Click',
  })
})

test('a player is mailed their turn, its reminder, its expiry and the end, and no chat', async () => {
  const { bo, adas, path, settle } = await mailedMatch({}, { ...withClock(3600), options: { handSize: 7 } })
  await ok(bo.post(`${path}/messages`, { text: 'Hello' }))
  await settle(HOUR + MINUTE)
  await ok(bo.post(`${path}/resign`))
  await settle()
  const mails = await adas.unread()
  expect(mails.map(({ subject }) => subject.split(':')[0])).toEqual([
    'Your turn',
    'Still your turn',
    'Your time ran out',
    'The match is over',
  ])
  expect(mails.map(({ text }) => text).join()).not.toContain('Hello')
})

test('a host is mailed when the match is full, and a player when they are offered a rematch', async () => {
  const { ada, adas, bos, path, settle } = await mailedMatch({}, { ...FIXED_DEAL, autoStart: false })
  expect(await adas.subjects()).toEqual(['Ready to start: Kings Corners with Bo'])
  await ok(ada.post(`${path}/start`))
  await ok(ada.post(`${path}/moves`, WINNING_TURN))
  await settle()
  const rematch = await ok(ada.post(`${path}/rematch`, {}))
  await passTime(MINUTE, [rematch.id])
  await settle()
  expect(await bos.subjects()).toEqual([
    'The match is over: Kings Corners with Ada',
    'An invitation: Kings Corners with Ada',
  ])
})

test('with mail off, nothing is sent, not even what was held', async () => {
  const { ada, adas, settle } = await mailedMatch({ quietHours: { from: '11:00', to: '13:00' } }, withClock(86_400))
  await ok(ada.patch('/v1/me/notifications', { mail: 'off' }))
  await settle(2 * DAY)
  expect(await adas.unread()).toEqual([])
})

test('a turn’s mail waits a minute while its reader has the web table open, and is dropped if they move', async () => {
  const { ada, bo, bos, path, settle } = await mailedMatch()
  const { webSocket } = await request('GET', '/v1/me/socket', { token: bo.token, headers: { upgrade: 'websocket' } })
  webSocket.accept()
  for (const player of [ada, bo, ada]) {
    await ok(player.post(`${path}/moves`, 'end'))
    await settle(MINUTE / 2)
  }
  expect(await bos.unread()).toEqual([])
  await settle(MINUTE)
  expect(await bos.subjects()).toEqual(['Your turn: Kings Corners with Ada'])
  webSocket.close()
})

test('a relay that is down for an hour loses nothing that still matters, and shows as failing meanwhile', async () => {
  const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
  const mailbox = await confirmed(ada)
  await mailbox.refuse(421)
  const tables = []
  for (const title of ['Waits', 'Moved', 'Ended']) tables.push(await seated({ ...FIXED_DEAL, title }, [ada, bo]))
  const ids = [ada.id, ...tables.map(({ id }) => id)]
  await passTime(MINUTE, ids)
  await ok(ada.post(`${tables[1].path}/moves`, 'end'))
  await ok(bo.post(`${tables[2].path}/resign`))
  await passTime(HOUR, ids)
  await evict(ada.id)
  expect((await ok(ada.get(EMAIL))).failingSince).toMatch(/^2040-03-01T12:00/)
  await mailbox.refuse(null)
  await passTime(11 * MINUTE, ids)
  expect((await mailbox.subjects()).sort()).toEqual([
    'The match is over: Kings Corners (Ended) with Bo',
    'Your turn: Kings Corners (Waits) with Bo',
  ])
  expect((await ok(ada.get(EMAIL))).failingSince).toBeNull()
})

test('a mail that the relay refuses for good is not tried again; a test says why in our words, and mends the health', async () => {
  const ada = await signUp()
  const mailbox = await confirmed(ada)
  await mailbox.refuse(550)
  const { id } = await seated(FIXED_DEAL, [ada])
  await passTime(MINUTE, [id, ada.id])
  expect((await ok(ada.get(EMAIL))).failingSince).not.toBeNull()
  expect(await ok(ada.post(`${EMAIL}/test`))).toMatchObject({
    status: 'failed',
    attempts: [{ status: 550, error: 'The mail relay answered 550 to the address.' }],
  })
  await mailbox.refuse(null)
  expect((await ok(ada.post(`${EMAIL}/test`))).status).toBe('delivered')
  await passTime(HOUR, [id, ada.id])
  expect(await mailbox.subjects()).toEqual(['A test from Postcard'])
  expect((await ok(ada.get(EMAIL))).failingSince).toBeNull()
})

test('mail past MAILS_PER_DAY waits for the next day', async () => {
  const ada = await signUp()
  await useSettings(ada.id, { MAILS_PER_DAY: 1 })
  const mailbox = await confirmed(ada)
  const againstBot = { ...FIXED_DEAL, bots: ['random'] }
  const tables = [await seated(againstBot, [ada]), await seated(againstBot, [ada])]
  const ids = [ada.id, ...tables.map(({ id }) => id)]
  await passTime(11 * HOUR, ids)
  expect(await mailbox.subjects()).toHaveLength(1)
  expect(await codeOf(ada.post(`${EMAIL}/test`))).toBe('rate-limited')
  await passTime(2 * HOUR, ids)
  expect(await mailbox.subjects()).toHaveLength(1)
})

test('an opponent’s invitations do not keep a real turn from being mailed, and cancelling them mails nothing', async () => {
  const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
  const real = await create(bo, { ...withClock(3600), players: [ada.id], autoStart: false })
  await passTime(MINUTE, [real.id])
  await ok(ada.post(`${real.path}/join`))
  await passTime(MINUTE, [real.id])
  await useSettings(ada.id, { MAILS_PER_DAY: 2 })
  const mailbox = await confirmed(ada)
  for (const title of ['One', 'Two', 'Three']) {
    const id = await invite(bo, ada, title)
    await passTime(MINUTE, [id, ada.id])
    await ok(bo.post(`/v1/matches/${id}/cancel`))
    await passTime(MINUTE, [id, ada.id])
  }
  expect(await mailbox.subjects()).toEqual(
    ['One', 'Two'].map((title) => expect.stringMatching(`^An invitation.*${title}`)),
  )
  await ok(bo.post(`${real.path}/start`))
  await ok(bo.post(`${real.path}/moves`, 'end'))
  await passTime(50 * MINUTE, [real.id, ada.id])
  expect(await mailbox.subjects()).toEqual([YOUR_TURN, 'Still your turn: Kings Corners with Bo'])
})

const sentAt = (mails) => mails.map(({ headers }) => new Date(headers.date).toISOString().slice(5, 16))

// London's clocks go forward on 25 March 2040, and back on 28 October.
test.for([
  ['2040-03-24T23:00Z', '03-25T07:00'],
  ['2040-10-27T23:00Z', '10-28T08:00'],
])('quiet hours from %s end by the wall clock', async ([start, end]) => {
  vi.setSystemTime(Date.parse(start))
  const { adas, settle } = await mailedMatch({ timeZone: 'Europe/London', quietHours: { from: '22:00', to: '08:00' } })
  await settle(12 * HOUR)
  expect(sentAt(await adas.unread())).toEqual([end])
})

test.for([
  ['2040-03-23T12:00Z', ['03-24T08:00', '03-25T07:00', '03-26T07:00']],
  ['2040-10-26T12:00Z', ['10-27T07:00', '10-28T08:00', '10-29T08:00']],
])('from %s, a digest comes once a day at eight by the wall clock', async ([start, times]) => {
  vi.setSystemTime(Date.parse(start))
  const { adas, bos, settle } = await mailedMatch({ mail: 'digest', timeZone: 'Europe/London' }, withClock(null))
  await settle(3 * DAY)
  expect(sentAt(await adas.unread())).toEqual(times)
  expect(await bos.unread()).toEqual([])
})

test('a digest lists all that waits, tells once of an ending, and then rests', async () => {
  const { ada, bo, adas, id, path } = await mailedMatch({ mail: 'digest' }, withClock(null))
  const second = await create(ada, { ...withClock(null), title: 'Sundays', autoStart: false })
  await ok(bo.post(`${second.path}/join`, { invite: second.invite }))
  const pass = (time) => passTime(time, [id, second.id, ada.id])
  await pass(DAY)
  const { subject, text } = await adas.next()
  expect(subject).toBe('2 matches wait for you')
  expect(text).toContain(
    `Kings Corners with Bo\nIt is your turn.\n${ORIGIN}/m/${id}\n\nKings Corners (Sundays) with Bo\nIt is full`,
  )
  await ok(ada.post(`${path}/moves`, WINNING_TURN))
  await ok(ada.post(`${second.path}/start`))
  await ok(ada.post(`${second.path}/moves`, 'end'))
  await pass(5 * DAY)
  expect((await adas.next()).text).toMatch(/^1 match has ended\n\nKings Corners with Bo\nAda won\./)
})

test.for([
  ['chat', (bo, path) => bo.post(`${path}/messages`, { text: 'Well played' })],
  ['the offer of a rematch', (bo, path) => bo.post(`${path}/rematch`)],
])('%s does not make a digest tell of an ending again', async ([, act]) => {
  const { ada, bo, adas, path, settle } = await mailedMatch({ mail: 'digest' }, withClock(null))
  await ok(ada.post(`${path}/moves`, WINNING_TURN))
  await settle(DAY)
  expect(await adas.subjects()).toEqual(['1 match has ended'])
  await ok(act(bo, path))
  await settle(DAY)
  expect((await adas.unread()).filter(({ text }) => text.includes('Ada won.'))).toEqual([])
})

test('a match that ends while quiet hours hold a digest is told of once', async () => {
  const settings = { mail: 'digest', quietHours: { from: '07:00', to: '10:00' } }
  const { ada, adas, path, settle } = await mailedMatch(settings, withClock(null))
  await settle(21 * HOUR)
  await ok(ada.post(`${path}/moves`, WINNING_TURN))
  await settle(3 * DAY)
  expect(await adas.subjects()).toEqual(['1 match has ended'])
})

test('a digest never replaces the reminder, and a new time zone brings no second one', async () => {
  const { ada, adas, settle } = await mailedMatch({ mail: 'digest' }, withClock(2 * 86_400))
  await settle(21 * HOUR)
  await ok(ada.patch('/v1/me/notifications', { timeZone: 'America/New_York' }))
  await settle(20 * HOUR)
  expect(await adas.subjects()).toEqual(['1 match waits for you', 'Still your turn: Kings Corners with Bo'])
})

async function invite(host, guest, title) {
  return (await ok(host.post('/v1/matches', { game: 'kings-corners', players: [guest.id], title }))).id
}

test('a stranger’s invitations bring one mail a day, and calling them off brings none', async () => {
  const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
  const [mailbox, ids] = [await confirmed(ada), []]
  for (const [title, wait] of [
    ['One', HOUR],
    ['Two', DAY],
    ['Three', HOUR],
  ]) {
    ids.push(await invite(bo, ada, title))
    await passTime(wait, [...ids, ada.id])
  }
  await ok(bo.post(`/v1/matches/${ids[0]}/cancel`))
  await passTime(HOUR, [...ids, ada.id])
  expect(await mailbox.subjects()).toEqual([
    'An invitation: Kings Corners (One) with Bo',
    'An invitation: Kings Corners (Three) with Bo',
  ])
})

test('a digest lists one invitation from a stranger, and none that they called off', async () => {
  const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
  const mailbox = await confirmed(ada, { mail: 'digest' })
  const ids = await Promise.all(['One', 'Two', 'Off'].map((title) => invite(bo, ada, title)))
  await passTime(HOUR, [...ids, ada.id])
  await ok(bo.post(`/v1/matches/${ids[2]}/cancel`))
  await passTime(DAY, [...ids, ada.id])
  expect((await mailbox.next()).text.match(/Kings Corners.*/g)).toEqual([expect.stringMatching(/One|Two/)])
})
