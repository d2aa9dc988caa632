import { expect, test } from 'vitest'
import { DeliveryQueue } from '../../src/objects/delivery/delivery-queue.ts'
import { QUEUES_IN_ENDPOINTS } from '../../src/objects/delivery/migrations.ts'
import { Database } from '../../src/runtime/database.ts'
import { DELIVERY_TABLES, inEmptyObject, storedAs } from './support/formats.ts'

const HEALTH = { failures: 2, failingSince: 1, notBefore: 9, disabledReason: null }
// Slot, endpoint, turn, outdated and status, as format 1 kept them.
const ROWS = [
  [1, 'w_b', null, 0, 'delivered'],
  [-2, 'w_a', 4, 1, 'pending'],
  [-3, 'w_b', null, 0, 'pending'],
  [4, 'w_a', null, 0, 'failed'],
  [-5, 'w_a', 5, 0, 'pending'],
]

function fillFormatOne(database) {
  for (const id of ['w_b', 'w_a', 'w_unused']) {
    database.execute('INSERT INTO endpoints VALUES (?, ?)', id, JSON.stringify({ id, health: HEALTH }))
  }
  for (const [slot, endpoint, turn, outdated, status] of ROWS) {
    database.execute(
      "INSERT INTO deliveries VALUES (?, ?, ?, 'turn.started', 1, 'm_1', ?, ?, ?, '[]', 7, ?)",
      ...[slot, `d_${Math.abs(slot)}`, endpoint, turn, outdated, status, JSON.stringify({ body: `${slot}` })],
    )
  }
}

test('format 1’s shared log becomes each webhook’s own queue and log, in order', () =>
  inEmptyObject((storage) => {
    fillFormatOne(storedAs(storage, DELIVERY_TABLES))
    const { endpoints, log } = new DeliveryQueue(new Database(storage, [QUEUES_IN_ENDPOINTS]))
    const [a, b, unused] = ['w_a', 'w_b', 'w_unused'].map((id) => endpoints.find(id))
    expect(a).toMatchObject({ channel: 'webhook', mention: null, health: { ...HEALTH, holds: {}, probe: null } })
    expect([a.waiting, b.waiting, unused.waiting]).toEqual([
      [
        { number: 1, match: 'm_1', turn: 4, outdated: true },
        { number: 3, match: 'm_1', turn: 5 },
      ],
      [{ number: 2, match: 'm_1' }],
      [],
    ])
    const ids = (endpoint) => log.list(endpoint, { limit: 9 }, 8).items.map(({ id }) => id)
    expect([ids(a), ids(b), ids(unused)]).toEqual([['d_5', 'd_4', 'd_2'], ['d_3', 'd_1'], []])
    expect(log.outgoing(a, log.numberOf(a, 'd_5'))).toEqual({ id: 'd_5', message: { body: '-5' } })
    expect(log.numberOf(b, 'd_5')).toBeNull()
  }))
