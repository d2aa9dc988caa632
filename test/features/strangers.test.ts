import { expect, test } from 'vitest'
import { DAY, MINUTE } from '../../src/protocol/durations.ts'
import { ok, signUp } from '../worker/support/api.ts'
import { create, FIXED_DEAL } from '../worker/support/matches.ts'
import { passTime, stopTheClock } from '../worker/support/objects.ts'
import { subscribed } from '../worker/support/push.ts'

stopTheClock()

async function withPhone() {
  const bo = await signUp('Bo')
  const phone = await subscribed(bo)
  const settle = ({ id }) => passTime(MINUTE, [id, bo.id])
  async function invitedBy(sender) {
    const table = await create(sender, { ...FIXED_DEAL, players: [bo.id] })
    await settle(table)
    return table
  }
  return { bo, settle, invitedBy, told: async () => (await phone.pushes()).map(({ notification }) => notification.tag) }
}

test('a stranger is pushed one invitation a day, without its chat or its end, until one is accepted', async () => {
  const { bo, settle, invitedBy, told } = await withPhone()
  const ada = await signUp('Ada')
  const [first, second] = [await invitedBy(ada), await invitedBy(ada)]
  await ok(ada.post(`${first.path}/messages`, { text: 'Well?' }))
  await ok(ada.post(`${first.path}/cancel`))
  await settle(first)
  expect(await told()).toEqual([first.id])
  await passTime(DAY, [bo.id])
  const tomorrows = await invitedBy(ada)
  await ok(bo.post(`${second.path}/join`))
  await settle(second)
  const friendly = [await invitedBy(ada), await invitedBy(ada)]
  expect(await told()).toEqual([first, tomorrows, ...friendly].map(({ id }) => id))
})

test('five strangers a day are pushed, and the others wait in the inbox', async () => {
  const { bo, invitedBy, told } = await withPhone()
  for (let count = 0; count < 7; count++) await invitedBy(await signUp())
  expect(await told()).toHaveLength(5)
  expect((await ok(bo.get('/v1/me/matches'))).items.map(({ needs }) => needs)).toEqual(Array(7).fill('accept'))
})
