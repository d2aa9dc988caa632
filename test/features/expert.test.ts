import { expect, onTestFinished, test, vi } from 'vitest'
import { kingsCorners } from '../../src/games/kings-corners/game.ts'
import { MINUTE } from '../../src/protocol/durations.ts'
import { ok } from '../worker/support/api.ts'
import { allEvents, FIXED_DEAL, seated } from '../worker/support/matches.ts'
import { evict, passTime, rows, stopTheClock, useSettings } from '../worker/support/objects.ts'

stopTheClock()

/** Ada has ended her turn, and the expert has yet to take its own. */
async function expertToMove(settings = { bots: ['expert'] }) {
  const judge = vi.spyOn(kingsCorners.expert, 'judge')
  onTestFinished(() => judge.mockRestore())
  const table = await seated({ ...FIXED_DEAL, options: { maxDeals: 1 }, ...settings })
  await ok(table.ada.post(`${table.path}/moves`, 'end'))
  return { ...table, judge }
}

test('the expert searches on the alarm, never in a request, and about as much as the operator says', async () => {
  const { ada, id, path, judge } = await expertToMove()
  await ok(ada.get(path))
  expect(judge).not.toHaveBeenCalled()
  await useSettings(id, { EXPERT_PLAYOUTS: 5000 })
  await passTime(0, [id])
  expect(judge.mock.calls.length).toBeGreaterThanOrEqual(5000)
  expect(judge.mock.calls.length).toBeLessThan(5500)
  expect((await ok(ada.get(path))).turn).toMatchObject({ seat: 0, number: 3 })
})

test('it flies a seat on autopilot', async () => {
  const { bo, id, path, judge } = await expertToMove({})
  await ok(bo.patch(`${path}/seat`, { autopilot: 'expert' }))
  await passTime(0, [id])
  expect(judge).toHaveBeenCalled()
  expect((await allEvents(bo, path)).findLast(({ type }) => type === 'move.made')).toMatchObject({
    seat: 1,
    data: { by: 'autopilot' },
  })
})

test('if its search fails, the standard bot plays that turn', async () => {
  const { ada, id, path, judge } = await expertToMove()
  judge.mockImplementation(() => {
    throw new Error('A bug in the search.')
  })
  await passTime(0, [id])
  expect(judge).toHaveBeenCalledOnce()
  expect((await ok(ada.get(path))).turn).toMatchObject({ seat: 0, number: 3 })
})

test('if its search was cut off, the standard bot plays that turn, and the expert the next', async () => {
  const { ada, id, path, judge } = await expertToMove()
  // All that a search which ran out of CPU leaves behind.
  await rows(id, 'UPDATE state SET searched_turn = 2')
  await evict(id)
  await passTime(MINUTE, [id])
  expect(judge).not.toHaveBeenCalled()
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(0, [id])
  expect(await rows(id, 'SELECT searched_turn FROM state')).toEqual([{ searched_turn: 4 }])
})
