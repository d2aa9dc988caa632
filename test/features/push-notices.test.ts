import { expect, test, vi } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { ORIGIN, ok, signUp } from '../worker/support/api.ts'
import { create, FIXED_DEAL, playOut, seated } from '../worker/support/matches.ts'
import { evict, passTime, stopTheClock } from '../worker/support/objects.ts'
import { subscribed } from '../worker/support/push.ts'
import { NO_CLOCK } from '../worker/support/webhooks.ts'

stopTheClock()

/** Ada is on turn, and Bo has a phone. It is noon UTC on Thursday 1 March. */
async function withPhone(settings = {}, notifications = {}) {
  const table = await seated({ ...FIXED_DEAL, ...settings })
  const { ada, bo, id, path } = table
  await ok(bo.patch('/v1/me/notifications', notifications))
  const pass = (time) => passTime(time, [id, bo.id])
  const act = async (player, rest, body) => {
    await ok(player.post(`${path}/${rest}`, body))
    await pass(MINUTE)
  }
  return { ...table, phone: await subscribed(bo), pass, act, say: (text) => act(ada, 'messages', { text }) }
}

test('a turn is pushed with its deadline in the reader’s zone, a link, a badge, and a life as long as the turn', async () => {
  const { ada, id, phone, act } = await withPhone({ title: 'Sundays' }, { timeZone: 'Asia/Tokyo' })
  await act(ada, 'moves', 'play 7H N, end')
  const [{ headers, ...payload }] = await phone.pushes()
  expect(payload).toEqual({
    web_push: 8030,
    app_badge: 1,
    notification: {
      title: 'Kings Corners (Sundays) with Ada',
      body: 'Your turn, due Sunday 4 March at 21:00 GMT+9. Ada played 1 card.',
      navigate: `${ORIGIN}/m/${id}`,
      tag: id,
      lang: 'en',
      app_badge: '1',
    },
  })
  expect(headers).toMatchObject({ urgency: 'high', topic: expect.stringMatching(/^[\w-]{32}$/) })
  expect(3 * DAY - headers.ttl * 1000).toBeLessThanOrEqual(5000)
})

test('a player hears of others’ chat, their turn, its reminder, its expiry and the end, and of nothing else', async () => {
  const { ada, bo, phone, act, say, pass } = await withPhone({ clock: { turnSeconds: 3600 } })
  await say('<b>Hello</b>')
  await act(bo, 'messages', { text: 'Hi' })
  await act(ada, 'moves', 'play 7H N')
  await act(ada, 'moves', 'end')
  await say('Your go')
  await pass(HOUR)
  await act(ada, 'resign')
  const due = 'due Thursday 1 March at 13:03 UTC'
  expect(await phone.bodies()).toEqual([
    'Ada wrote: <b>Hello</b>',
    `Your turn, ${due}. Ada played 1 card.`,
    `Ada wrote: Your go\nYour turn, ${due}.`,
    `It is still your turn, ${due}.`,
    'Your turn ran out of time.',
    expect.stringMatching(/^Bo won/),
  ])
  expect(new Set((await phone.pushes()).map(({ headers }) => headers.topic)).size).toBe(1)
})

test('a host is told to start a full match, and a player to accept a rematch', async () => {
  const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
  const phone = await subscribed(ada)
  const { id, path, invite } = await create(ada, { ...FIXED_DEAL, autoStart: false })
  await ok(bo.post(`${path}/join`, { invite }))
  await passTime(MINUTE, [id, ada.id])
  expect(await phone.bodies()).toEqual(['The match is full, and waits for you to start it.'])
  await ok(ada.post(`${path}/start`))
  await ok(bo.post(`${path}/resign`))
  await passTime(MINUTE, [id, (await ok(bo.post(`${path}/rematch`))).id, ada.id])
  expect(await phone.bodies()).toContainEqual(expect.stringMatching(/^You are invited to play\. .*It is one deal/))
})

test('a turn on autopilot is not pushed, until the player takes it back', async () => {
  const { ada, bo, path, phone, act, pass } = await withPhone()
  await ok(bo.patch(`${path}/seat`, { autopilot: 'standard' }))
  await act(ada, 'moves', 'end')
  expect(await phone.bodies()).toEqual([])
  await ok(ada.post(`${path}/moves`, 'end'))
  await ok(bo.patch(`${path}/seat`, { autopilot: null }))
  await pass(MINUTE)
  expect(await phone.bodies()).toEqual([expect.stringMatching(/^Your turn/)])
})

test('a push service that is down for an hour loses nothing that still matters, and gets nothing that does not', async () => {
  const { ada, bo, path, phone, act, say, pass } = await withPhone()
  await phone.service.answer(503)
  await act(ada, 'moves', 'end')
  await say('Read already')
  await ok(bo.patch(`${path}/seat`, { readThrough: (await ok(bo.get(path))).lastEvent }))
  await act(bo, 'moves', 'end')
  await act(ada, 'moves', 'play 7H N, end')
  await pass(HOUR)
  await evict(bo.id)
  expect((await ok(bo.get('/v1/me/push-subscriptions'))).items[0].failingSince).not.toBeNull()
  await phone.service.answer(201)
  await pass(31 * MINUTE)
  expect(await phone.bodies()).toEqual([expect.stringMatching(/^Your turn.*Ada played 1 card/)])
})

// Without it, three days would take 150 tries.
const SELDOM = { headers: { 'retry-after': String(6 * 3600) } }

test('a new turn’s push has three days of its own, however long the one that it replaces has failed', async () => {
  const { ada, bo, phone, act, pass } = await withPhone(NO_CLOCK)
  await phone.service.answer(503, SELDOM)
  await act(ada, 'moves', 'end')
  await pass(3 * DAY - 10 * MINUTE)
  await act(bo, 'moves', 'end')
  await act(ada, 'moves', 'play 7H N, end')
  await pass(3 * DAY - HOUR)
  await phone.service.answer(201)
  await pass(6 * HOUR)
  expect(await phone.bodies()).toEqual([expect.stringMatching(/^Your turn.*Ada played 1 card/)])
})

test('a push that has failed for three days is given up, and the one behind it is not', async () => {
  const { ada, phone, act, say, pass } = await withPhone(NO_CLOCK)
  await phone.service.answer(503, SELDOM)
  await say('Hello')
  await act(ada, 'moves', 'end')
  await pass(3 * DAY + HOUR)
  await phone.service.answer(201)
  await pass(6 * HOUR)
  expect(await phone.bodies()).toEqual([expect.stringMatching(/^Your turn/)])
})

test('a turn’s push that passes an older one in quiet hours is not given up in its place', async () => {
  const quietHours = { from: '11:00', to: '15:00' }
  const { ada, bo, phone, act, say, pass } = await withPhone({ clock: { turnSeconds: 3 * 86_400 + 3600 } })
  await phone.service.answer(503, SELDOM)
  await say('Hello')
  await pass(10 * HOUR)
  await act(ada, 'moves', 'end')
  await pass(2 * DAY + 13.5 * HOUR)
  await ok(bo.patch('/v1/me/notifications', { quietHours }))
  await pass(2 * HOUR)
  await phone.service.answer(201)
  await pass(6 * HOUR)
  expect(await phone.bodies()).toEqual([expect.stringContaining('Hello'), expect.not.stringContaining('Hello')])
})

const NIGHT = { timeZone: 'Europe/Paris', quietHours: { from: '22:00', to: '08:00' } }

test('quiet hours hold a push until they end, on the night when the clocks go forward too', async () => {
  vi.setSystemTime(Date.parse('2040-03-24T23:00+01:00'))
  const { ada, phone, act, say, pass } = await withPhone({}, NIGHT)
  for (const text of ['One', 'Two']) await say(text)
  await act(ada, 'moves', 'end')
  await pass(Date.parse('2040-03-25T07:59+02:00') - Date.now())
  expect(await phone.bodies()).toEqual([])
  await pass(MINUTE)
  expect((await phone.bodies()).map((body) => body.slice(0, 14))).toEqual(['Ada wrote: Two', 'Your turn, due'])
})

test('quiet hours do not hold a turn whose reminder would come first, nor that reminder', async () => {
  vi.setSystemTime(Date.parse('2040-03-01T23:00+01:00'))
  const { ada, phone, act, say, pass } = await withPhone({ clock: { turnSeconds: 4 * 3600 } }, NIGHT)
  await say('This can wait')
  await act(ada, 'moves', 'end')
  await pass(3 * HOUR)
  expect((await phone.bodies()).map((body) => body.slice(0, 11))).toEqual(['Your turn, ', 'It is still'])
})

test('a held turn that is played meanwhile is dropped, and ending quiet hours sends the rest', async () => {
  vi.setSystemTime(Date.parse('2040-03-01T23:00+01:00'))
  const { ada, bo, phone, act, say, pass } = await withPhone({}, NIGHT)
  await act(ada, 'moves', 'end')
  await act(bo, 'moves', 'end')
  await say('Good night')
  await ok(bo.patch('/v1/me/notifications', { quietHours: null }))
  await pass(0)
  expect(await phone.bodies()).toEqual(['Ada wrote: Good night'])
})

test.each([
  { game: 'kings-corners', options: { maxDeals: 2, handSize: 5 } },
  { game: 'royal-towers', options: { maxTurns: 10 } },
])('over a whole match of $game, no push names a card that its reader could not see on the table', async (settings) => {
  const table = await seated({ ...settings, practice: { seed: 'pushes' } })
  const phone = await subscribed(table.bo)
  await playOut(table, () => passTime(MINUTE, [table.id, table.bo.id]))
  const cardsIn = (value) => JSON.stringify(value).match(/(?<![\w-])(?:10|[2-9AJQK])[CDHS](?![\w-])/g) ?? []
  const { items } = await ok(table.bo.get(`${table.path}/events?limit=200`))
  const played = new Set(cardsIn(items.filter(({ type }) => type === 'move.made')))
  const shown = (await phone.pushes()).map(({ notification }) => notification)
  expect(shown.length).toBeGreaterThan(2)
  expect(cardsIn(shown).filter((card) => !played.has(card))).toEqual([])
})
