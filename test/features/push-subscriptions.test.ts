import { expect, test } from 'vitest'
import { HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { checkVapid } from '../support/push-device.ts'
import { clientFor, codeOf, nobody, ok, signUp } from '../worker/support/api.ts'
import { FIXED_DEAL, seated } from '../worker/support/matches.ts'
import { passTime, stopTheClock, useSettings } from '../worker/support/objects.ts'
import { newPhone, SUBSCRIPTIONS, subscribed } from '../worker/support/push.ts'

stopTheClock()

const listed = async (client) => (await ok(client.get(SUBSCRIPTIONS))).items
const newApp = async (player, match) => {
  const made = await ok(player.post('/v1/me/tokens', { name: 'App', scope: 'play', match }))
  return { ...clientFor(made.token), id: made.id }
}

test('a test push is encrypted for its device, and signed with the server’s key', async () => {
  const bo = await signUp('Bo')
  const phone = await subscribed(bo)
  expect(await ok(bo.post(`${phone.path}/test`))).toMatchObject({ status: 'delivered', attempts: [{ status: 204 }] })
  const [{ headers, ...payload }] = await phone.pushes()
  expect(payload).toMatchObject({ web_push: 8030, notification: { title: 'Postcard' } })
  expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '300' })
  const { pushKey } = await ok(nobody.get('/v1/server'))
  const { exp } = await checkVapid(headers.authorization, pushKey, phone.service.url)
  expect(exp * 1000 - Date.now()).toBeLessThanOrEqual(24 * HOUR)
})

test('all players share one token for a push service, until it is half spent', async () => {
  const tokenAfter = async (time) => {
    await passTime(time, [])
    const player = await signUp()
    const phone = await subscribed(player)
    await ok(player.post(`${phone.path}/test`))
    return (await phone.pushes())[0].headers.authorization
  }
  const first = await tokenAfter(100 * HOUR)
  expect(await tokenAfter(5 * HOUR)).toBe(first)
  expect(await tokenAfter(2 * HOUR)).not.toBe(first)
})

test('the same endpoint again replaces it, with its new keys, and a player has ten at most', async () => {
  const bo = await signUp('Bo')
  const [phone, renewed] = [await subscribed(bo), newPhone()]
  for (let count = 1; count < 10; count++) await subscribed(bo)
  expect((await bo.post(SUBSCRIPTIONS, newPhone().subscription)).body).toMatchObject({
    code: 'limit-reached',
    limit: 10,
  })
  const again = await ok(bo.post(SUBSCRIPTIONS, { ...renewed.subscription, endpoint: phone.service.url }))
  expect(again).toMatchObject({ id: phone.id, service: new URL(phone.service.url).host, failingSince: null })
  await ok(bo.post(`${phone.path}/test`))
  await expect(phone.pushes()).rejects.toThrow()
  const first = await ok(bo.get(`${SUBSCRIPTIONS}?limit=6`))
  expect([first.items.length, (await ok(bo.get(`${SUBSCRIPTIONS}?cursor=${first.next}`))).items.length]).toEqual([6, 4])
})

test('a subscription goes with the token that made it, which sees no other', async () => {
  const bo = await signUp('Bo')
  const app = await newApp(bo)
  const [own, apps] = [await subscribed(bo), await subscribed(app)]
  expect((await listed(app)).map(({ id }) => id)).toEqual([apps.id])
  await ok(bo.delete(`/v1/me/tokens/${app.id}`))
  expect((await listed(bo)).map(({ id }) => id)).toEqual([own.id])
  expect(await codeOf(bo.delete(own.path))).toBe(204)
  await passTime(MINUTE, [(await seated(FIXED_DEAL, [bo])).id, bo.id])
  expect([await own.pushes(), await apps.pushes()]).toEqual([[], []])
})

test('a token for one match is pushed only that match, and no count of the others', async () => {
  const [first, bo] = await seated().then((table) => [table, table.bo])
  const second = await seated(FIXED_DEAL, [null, bo])
  const phone = await subscribed(await newApp(bo, first.id))
  for (const { ada, path } of [second, first]) await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(MINUTE, [second.id, first.id, bo.id])
  const pushes = await phone.pushes()
  expect(pushes.map(({ notification, app_badge }) => [notification.tag, app_badge])).toEqual([[first.id, undefined]])
})

test.each([404, 410])('a push service’s %i ends the subscription', async (status) => {
  const { ada, bo, id, path } = await seated()
  const [tested, used] = [await subscribed(bo), await subscribed(bo)]
  for (const { service } of [tested, used]) await service.answer(status)
  expect(await ok(bo.post(`${tested.path}/test`))).toMatchObject({ status: 'failed', attempts: [{ status }] })
  expect(await listed(bo)).toHaveLength(1)
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(MINUTE, [id, bo.id])
  expect(await listed(bo)).toEqual([])
})

test('a push that is rejected is not retried, and the subscription shows as failing until one is taken', async () => {
  const { ada, bo, id, path } = await seated()
  const phone = await subscribed(bo)
  await phone.service.answer(403)
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(HOUR, [id, bo.id])
  expect([(await phone.service.requests()).length, (await listed(bo))[0].failingSince]).toEqual([1, expect.any(String)])
  await phone.service.answer(201)
  await ok(bo.post(`${phone.path}/test`))
  expect((await listed(bo))[0].failingSince).toBeNull()
})

test('an endpoint passes the address guard, and keys must be keys', async () => {
  const [bo, { subscription }] = [await signUp('Bo'), newPhone()]
  const faultOf = async (keys) =>
    (await bo.post(SUBSCRIPTIONS, { ...subscription, keys: { ...subscription.keys, ...keys } })).body.errors[0].pointer
  for (const last of 'AB') expect(await faultOf({ p256dh: `B${'A'.repeat(85)}${last}` })).toBe('/keys/p256dh')
  expect(await faultOf({ auth: 'short' })).toBe('/keys/auth')
  await useSettings(bo.id, { PRIVATE_WEBHOOKS: 'deny' })
  expect(await faultOf({})).toBe('/endpoint')
})
