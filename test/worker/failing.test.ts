import { expect, test, vi } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { codeOf, ok, signUp } from './support/api.ts'
import { confirmed, EMAIL, useMail } from './support/mail.ts'
import { FIXED_DEAL, seated } from './support/matches.ts'
import { passTime, stopTheClock } from './support/objects.ts'
import { SUBSCRIPTIONS, subscribed } from './support/push.ts'
import { newReceiver } from './support/receiver.ts'

stopTheClock()
useMail()

const NO_CLOCK = { ...FIXED_DEAL, clock: { turnSeconds: null } }
const signOut = (player) => player.delete('/v1/me/tokens/current')

const webhook = (format) => async (player) => {
  const receiver = newReceiver()
  const path = `/v1/webhooks/${(await ok(player.post('/v1/webhooks', { url: receiver.url, format }))).id}`
  return { path, read: () => ok(player.get(path)), fail: (fails) => receiver.answer(fails ? 500 : 204) }
}

const WAYS = {
  webhook: webhook('standard'),
  'chat service': webhook('ntfy'),
  async 'push device'(player) {
    const { path, service } = await subscribed(player)
    const read = async () => (await ok(player.get(SUBSCRIPTIONS))).items[0]
    return { path, read, fail: (fails) => service.answer(fails ? 500 : 201) }
  },
  async address(player) {
    const mailbox = await confirmed(player)
    return { path: EMAIL, read: () => ok(player.get(EMAIL)), fail: (fails) => mailbox.refuse(fails ? 550 : null) }
  },
}

test.for(Object.keys(WAYS))('a failed test marks a %s as failing, until a test or a delivery succeeds', async (way) => {
  const ada = await signUp()
  const { path, read, fail } = await WAYS[way](ada)
  const deliver = async () => passTime(MINUTE, [(await seated(NO_CLOCK, [ada])).id, ada.id])
  for (const succeed of [() => ok(ada.post(`${path}/test`)), deliver]) {
    await fail(true)
    const since = new Date().toISOString()
    for (const _ of [1, 2]) {
      expect((await ok(ada.post(`${path}/test`))).status).toBe('failed')
      await passTime(MINUTE, [ada.id])
    }
    expect((await read()).failingSince).toBe(since)
    await fail(false)
    await succeed()
    expect((await read()).failingSince).toBeNull()
  }
})

test('a test that failed long ago does not have a webhook disabled at its next failure', async () => {
  const ada = await signUp()
  const { path, read, fail } = await WAYS.webhook(ada)
  await fail(true)
  await ok(ada.post(`${path}/test`))
  await passTime(4 * DAY, [ada.id])
  await passTime(MINUTE, [(await seated(NO_CLOCK, [ada])).id, ada.id])
  expect(await read()).toMatchObject({ disabledReason: null, pending: expect.toSatisfy((count) => count > 0) })
})

test('a failing address is no way in, so the last token stays until it is mended', async () => {
  const ada = await signUp()
  const mailbox = await confirmed(ada)
  await mailbox.refuse(550)
  await passTime(MINUTE, [(await seated(NO_CLOCK, [ada])).id, ada.id])
  expect(await codeOf(signOut(ada))).toBe('last-token')
  await mailbox.refuse(null)
  await ok(ada.post(`${EMAIL}/test`))
  await ok(signOut(ada))
})

test.for([
  ['message', '550 5.4.5 Quota exceeded for ADDRESS', '550 5.4.5 Quota exceeded for …'],
  ['message', '554 Not verified: cards@postcard.test', '554 Not verified: …'],
  ['address', '554 5.7.1 <ADDRESS>: Relay access denied', '554 5.7.1 … Relay access denied'],
])('at the %s, %j loses no mail, blames no address, and is logged', async ([at, answer, said]) => {
  const ada = await signUp()
  const mailbox = await confirmed(ada)
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  await mailbox.refuse({ at, answer: answer.replace('ADDRESS', mailbox.address) })
  const { id } = await seated(NO_CLOCK, [ada])
  await passTime(HOUR, [id, ada.id])
  const [{ error }] = (await ok(ada.post(`${EMAIL}/test`))).attempts
  expect(error).toMatch(/^The mail relay answered 55\d to the \w+\. The fault lies .* not with your address\.$/)
  expect((await ok(ada.get(EMAIL))).failingSince).toBeNull()
  expect(log.mock.calls.map(([line]) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ event: 'mail.unsent', said }),
  )
  await mailbox.refuse(null)
  await passTime(11 * MINUTE, [id, ada.id])
  expect(await mailbox.subjects()).toEqual([expect.stringMatching(/^Your turn/)])
})
