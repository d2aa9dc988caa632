import { expect, test } from 'vitest'
import { MINUTE } from '../../../src/protocol/durations.ts'
import { ok } from '../support/api.ts'
import { keenMove, seated } from '../support/matches.ts'
import { passTime, stopTheClock } from '../support/objects.ts'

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
