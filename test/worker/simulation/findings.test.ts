import { expect, test, vi } from 'vitest'
import { MINUTE, SECOND } from '../../../src/protocol/durations.ts'
import { ok, signUp } from '../support/api.ts'
import { failCalls } from '../support/faults.ts'
import { FIXED_DEAL, keenMove, seated } from '../support/matches.ts'
import { passTime, stopTheClock } from '../support/objects.ts'
import { newReceiver, typesOf } from '../support/receiver.ts'

stopTheClock()

test('the inbox shows that a seat’s timeouts are forgiven by a move that does not end its turn', async () => {
  const settings = { game: 'royal-towers', bots: ['standard'], clock: { turnSeconds: 600 }, practice: { firstSeat: 0 } }
  const { ada, id, path } = await seated(settings)
  const timeouts = async () => (await ok(ada.get('/v1/me/matches'))).items[0].seats[0].timeouts
  await passTime(11 * MINUTE, [id])
  expect(await timeouts()).toBe(1)
  await ok(ada.post(`${path}/moves`, keenMove(await ok(ada.get(path)))))
  await passTime(MINUTE, [id])
  expect(await timeouts()).toBe(0)
})

test('a player’s new webhook calls them to a turn in a match whose clock is a little behind', async () => {
  const [ada, receiver] = [await signUp(), newReceiver()]
  await ok(ada.post('/v1/webhooks', { url: receiver.url, events: ['turn.started'] }))
  vi.setSystemTime(Date.now() - 2 * SECOND)
  const { id } = await seated(FIXED_DEAL, [ada])
  await passTime(MINUTE, [id, ada.id])
  expect(typesOf(await receiver.requests())).toEqual(['turn.started'])
})

test('a player’s new webhook is not told of a turn that began a minute before, though the inbox hears late', async () => {
  const [mend, receiver] = [failCalls('PlayerObject', 'receive'), newReceiver()]
  const { ada, id } = await seated()
  await passTime(MINUTE, [id])
  await ok(ada.post('/v1/webhooks', { url: receiver.url, events: ['turn.started'] }))
  mend()
  await passTime(10 * MINUTE, [id, ada.id])
  expect((await ok(ada.get('/v1/me/matches?turn=mine'))).items).toHaveLength(1)
  expect(await receiver.requests()).toEqual([])
})
