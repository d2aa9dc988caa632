import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { NOTHING_PENDING, Outbox } from '../../src/objects/match/outbox.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

/** Makes a change at each of these times, and gives the time and revision of each update that the inbox gets. */
async function updatesFor(times) {
  const [start, updates] = [Date.now(), []]
  const tell = async (_, revision) => {
    updates.push([Date.now() - start, revision])
    return { through: revision, complete: true }
  }
  const outbox = new Outbox({ tell, save: () => {}, onSettled: () => {} })
  outbox.restore(NOTHING_PENDING)
  for (const [index, time] of times.entries()) {
    await vi.advanceTimersByTimeAsync(start + time - Date.now())
    const change = { match: { lastEvent: index + 1 }, events: [{}] }
    outbox.adopt(outbox.withChange([{ kind: 'player', id: 'ada' }], change, Date.now()))
  }
  await vi.runAllTimersAsync()
  return updates
}

test('a few quick changes reach an inbox as one update, 200 ms after the first', async () => {
  expect(await updatesFor([0, 50, 100, 300])).toEqual([
    [200, 3],
    [500, 4],
  ])
})

test('after four changes in one gathering, the next takes 900 ms', async () => {
  expect(await updatesFor([0, 40, 80, 120, 300, 800])).toEqual([
    [200, 4],
    [1200, 6],
  ])
})

test('once quick play has paused, an update takes 200 ms again', async () => {
  expect(await updatesFor([0, 40, 80, 120, 1100])).toEqual([
    [200, 4],
    [1300, 5],
  ])
})
