// A player's news can fail to reach a match. The match asks for it before it acts on that player.
import { expect, test } from 'vitest'
import { MINUTE } from '../../src/protocol/durations.ts'
import { ok } from '../worker/support/api.ts'
import { failCalls } from '../worker/support/faults.ts'
import { allEvents, seated } from '../worker/support/matches.ts'
import { inside, objectOf, passTime, stopTheClock } from '../worker/support/objects.ts'

stopTheClock()

const chatOf = async (player, path) =>
  (await allEvents(player, path)).filter(({ type }) => type === 'message.posted').map(({ data }) => data.text)

async function cutOff(settings) {
  const table = await seated(settings)
  await passTime(MINUTE, [table.id])
  failCalls('MatchObject', 'syncProfile')
  return table
}

test('a block that never reached the match silences the next message', async () => {
  const { ada, bo, path } = await cutOff()
  await ok(bo.put(`/v1/me/blocks/${ada.id}`))
  await ok(ada.post(`${path}/messages`, { text: 'Hello' }))
  expect(await chatOf(bo, path)).toEqual([null])
})

test.each([
  ['new name', (bo) => bo.patch('/v1/me', { name: 'Bodil' }), { name: 'Bodil', out: null }],
  ['deletion', (bo) => bo.delete('/v1/me'), { name: 'Former player', player: null, out: 'resigned' }],
])('a %s that never reached the match is learnt when it next tells the player’s inbox', async (_, act, seat) => {
  const { ada, bo, id, path } = await cutOff()
  await ok(act(bo))
  expect((await ok(ada.get(path))).seats[1].name).toBe('Bo')
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(MINUTE, [id])
  expect((await ok(ada.get(path))).seats[1]).toMatchObject(seat)
})

test('news that arrives late does not lift a later block', async () => {
  const { ada, bo, id, path } = await seated()
  await ok(ada.post(`${path}/messages`, { text: 'Hello' }))
  await passTime(MINUTE, [id])
  const earlier = await objectOf(bo.id).checkIn()
  await ok(bo.put(`/v1/me/blocks/${ada.id}`))
  await inside(id, (_, match) => match.syncProfile(earlier))
  expect(await chatOf(bo, path)).toEqual([null])
})
