import { expect, test } from 'vitest'
import { HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { SUSPENDED_NAME } from '../../src/protocol/names.ts'
import { ok, signUp } from '../worker/support/api.ts'
import { passTime, stopTheClock } from '../worker/support/objects.ts'
import { changeMember } from '../worker/support/operator.ts'
import { accepted, hooked, textsOf } from '../worker/support/webhooks.ts'

stopTheClock()

const THREE = { game: 'kings-corners', seats: 3, clock: { turnSeconds: null } }
const SILENCINGS = {
  blocked: [({ ada, bo }) => ok(bo.put(`/v1/me/blocks/${ada.id}`)), ['from Cy']],
  muted: [({ bo, path }) => ok(bo.patch(`${path}/seat`, { muted: true })), []],
  suspended: [({ ada }) => changeMember(ada, { suspended: true }), ['from Cy']],
}

for (const kind of ['seat', 'player']) {
  test.for(Object.keys(SILENCINGS))(`a ${kind}’s webhook drops the waiting chat of someone since %s`, async (how) => {
    const table = await hooked(kind, {}, THREE)
    const { ada, bo, cy, id, path, receiver, say, log } = table
    const [silence, left] = SILENCINGS[how]
    const pass = (time) => passTime(time, [id, ada.id, bo.id])
    await receiver.answer(503)
    await say('from Ada')
    await ok(cy.post(`${path}/messages`, { text: 'from Cy' }))
    await pass(MINUTE)
    expect((await log()).map(({ status }) => status)).toEqual(['pending', 'pending'])
    await silence(table)
    await pass(MINUTE)
    await receiver.answer(204)
    await pass(HOUR)
    expect(textsOf(await accepted(receiver))).toEqual(left)
    expect((await log()).at(-1).status).toBe('superseded')
  })
}

test('a list of blocks hides a name for as long as its player is suspended', async () => {
  const [ada, mal, bo] = await Promise.all(['Ada', 'Rude Name', 'Bo'].map(signUp))
  for (const { id } of [mal, bo]) await ok(ada.put(`/v1/me/blocks/${id}`))
  const names = async () => (await ok(ada.get('/v1/me/blocks'))).items.map(({ name }) => name)
  await changeMember(mal, { suspended: true })
  expect(await names()).toEqual([SUSPENDED_NAME, 'Bo'])
  await changeMember(mal, { suspended: false })
  expect(await names()).toEqual(['Rude Name', 'Bo'])
})
