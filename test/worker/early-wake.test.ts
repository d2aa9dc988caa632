import { expect, test } from 'vitest'
import { HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { PlayerObject } from '../../src/worker.ts'
import { clientFor, codeOf, eventually, ok } from './support/api.ts'
import { watchCalls } from './support/faults.ts'
import { FIXED_DEAL, seated } from './support/matches.ts'
import { evict, passTime, stopTheClock, useSettings } from './support/objects.ts'
import { meterRows } from './support/sql-meter.ts'

stopTheClock()

async function asleep() {
  const table = await seated(FIXED_DEAL)
  await passTime(HOUR, [table.id, table.ada.id, table.bo.id])
  await evict(table.id)
  return { ...table, wakes: watchCalls('MatchObject', 'wakeForMove').mock.calls }
}

test('a cold move wakes its match before its token’s check has ended, and is played only after', async () => {
  const { ada, path, wakes } = await asleep()
  const moves = watchCalls('MatchObject', 'move').mock.calls
  const { identify } = PlayerObject.prototype
  let playedEarly = null
  watchCalls('PlayerObject', 'identify').mockImplementation(async function (hash) {
    await eventually(() => expect(wakes).toHaveLength(1))
    playedEarly = moves.length
    return identify.call(this, hash)
  })
  expect((await ok(ada.post(`${path}/moves`, 'end'))).match.turn.seat).toBe(1)
  expect(playedEarly).toBe(0)
})

test('a made-up token changes nothing, and wakes a match at most once in ten seconds', async () => {
  const { ada, id, path, wakes } = await asleep()
  await useSettings(id, { RATE_LIMITS: 'on' })
  const metered = await meterRows(id)
  const move = (token) => codeOf(clientFor(token).post(`${path}/moves`, 'end'))
  expect(await move(`pc_${'A'.repeat(75)}`)).toBe('unauthenticated')
  expect(wakes).toHaveLength(0)
  for (const end of ['A', 'B', 'C'])
    expect(await move(ada.token.slice(0, -32) + end.repeat(32))).toBe('unauthenticated')
  await eventually(() => expect(wakes).toHaveLength(1))
  expect(metered.written).toBe(0)
  // It could not be, if the Worker still held it.
  await evict(id)
})

test('a token that the Worker remembers, or a server with one thread, wakes nothing early', async () => {
  const { ada, bo, id, path, wakes } = await asleep()
  await ok(ada.get('/v1/me'))
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(MINUTE, [id])
  await useSettings(id, { SERVING_SINCE: 1 })
  await ok(bo.post(`${path}/moves`, 'end'))
  expect(wakes).toHaveLength(0)
})
