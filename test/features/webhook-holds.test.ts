import { expect, test } from 'vitest'
import { DAY, HOUR, isoTime, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { ok, signUp } from '../worker/support/api.ts'
import { seated } from '../worker/support/matches.ts'
import { evict, passTime, sendsDone, stopTheClock } from '../worker/support/objects.ts'
import { newReceiver } from '../worker/support/receiver.ts'
import { accepted, NO_CLOCK, textsOf } from '../worker/support/webhooks.ts'

stopTheClock()

/** Bo's own webhook for chat, and some matches in which Ada can write. */
async function withMatches(count) {
  const [ada, bo, receiver] = [await signUp('Ada'), await signUp('Bo'), newReceiver()]
  const ids = []
  while (ids.length < count) ids.push((await seated(NO_CLOCK, [ada, bo])).id)
  await passTime(MINUTE, ids)
  const { id } = await ok(bo.post('/v1/webhooks', { url: receiver.url, events: ['message.posted'] }))
  /** Writes in each of these matches, and lets Bo's object hear of it. That takes five seconds. */
  const say = async (text, ...matches) => {
    for (const match of matches) await ok(ada.post(`/v1/matches/${match}/messages`, { text }))
    await passTime(5 * SECOND, matches)
    await sendsDone([bo.id])
  }
  const pass = (time) => passTime(time, [bo.id])
  return { bo, ids, receiver, say, pass, health: () => ok(bo.get(`/v1/webhooks/${id}`)) }
}

test('a refused delivery holds up its own match, in order, and no other; and the webhook shows it', async () => {
  const { bo, ids, receiver, say, pass, health } = await withMatches(2)
  expect(await health()).toMatchObject({ failingSince: null, pending: 0, nextAttemptAt: null })
  await receiver.answer(500, { onlyTo: ['Poison'] })
  const began = Date.now()
  await say('Poison', ids[0])
  await say('Behind it', ids[0])
  await pass(DAY)
  await evict(bo.id)
  for (const text of ['One', 'Two']) await say(text, ids[1])
  expect(textsOf(await accepted(receiver))).toEqual(['One', 'Two'])
  await pass(MINUTE)
  const { failingSince, pending, nextAttemptAt } = await health()
  expect(Date.parse(failingSince) - began).toBeLessThanOrEqual(5 * SECOND)
  expect([pending, nextAttemptAt > isoTime(Date.now())]).toEqual([2, true])

  await receiver.answer(204)
  await pass(HOUR)
  expect(textsOf(await accepted(receiver))).toEqual(['One', 'Two', 'Poison', 'Behind it'])
  expect(await health()).toMatchObject({ failingSince: null, pending: 0, nextAttemptAt: null })
})

test('a delivery that alone is refused for three days is given up, and the webhook stays on', async () => {
  const { ids, receiver, say, pass, health } = await withMatches(2)
  await receiver.answer(500, { onlyTo: ['Poison'] })
  await say('Poison', ids[0])
  await say('Behind it', ids[0])
  await say('Elsewhere', ids[1])
  await pass(3 * DAY)
  expect(textsOf(await accepted(receiver))).toEqual(['Elsewhere', 'Behind it'])
  expect(await health()).toMatchObject({ enabled: true, failingSince: null, pending: 0 })
})

test('however many matches are refused, another’s new call is tried within 30 seconds', async () => {
  const { ids, receiver, say, pass } = await withMatches(8)
  await receiver.answer(500, { onlyTo: ['Poison'] })
  await say('Poison', ...ids.slice(1))
  await pass(HOUR)
  await say('Fine', ids[0])
  await pass(25 * SECOND)
  expect(textsOf(await accepted(receiver))).toEqual(['Fine'])
})

test('an endpoint that refuses everything backs off as a whole, and catches up as a whole', async () => {
  const { ids, receiver, say, pass, health } = await withMatches(16)
  await receiver.answer(503)
  await say('Hello', ...ids)
  await pass(HOUR)
  // Six by the schedule, and a few probes of other matches.
  expect((await receiver.requests()).length).toBeLessThanOrEqual(11)
  await receiver.answer(204)
  await pass(Date.parse((await health()).nextAttemptAt) - Date.now() + 5 * SECOND)
  expect(await accepted(receiver)).toHaveLength(16)
})

test('after ten seconds of downtime, every match’s call has arrived within half a minute', async () => {
  const { ids, receiver, say, pass } = await withMatches(10)
  await receiver.answer(500)
  await say('Hello', ...ids)
  await pass(10 * SECOND)
  await receiver.answer(204)
  await pass(20 * SECOND)
  expect(await accepted(receiver)).toHaveLength(10)
})

test('Retry-After leaves the whole endpoint alone', async () => {
  const { ids, receiver, say, pass } = await withMatches(2)
  await receiver.answer(503, { headers: { 'retry-after': '600' } })
  await say('Hello', ...ids)
  await pass(9 * MINUTE)
  expect(await receiver.requests()).toHaveLength(1)
})
