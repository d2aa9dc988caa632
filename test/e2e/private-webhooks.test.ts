import { createECDH, randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { call, signUp } from './support/api.ts'
import { startReceiver } from './support/receiver.ts'
import { serve } from './support/server.ts'

test('by default a private webhook is refused, one that was stored is not called, and nor is a private push service', async () => {
  const receiver = await startReceiver()
  const lenient = await serve()
  const token = await signUp(lenient, 'Ada')
  const body = { url: `${receiver.url}/secret-path`, token: 'secret-token' }
  const webhook = (await call(lenient, 'POST', '/v1/webhooks', { token, body })).body
  const sendTest = async (server) => (await call(server, 'POST', `/v1/webhooks/${webhook.id}/test`, { token })).body
  expect((await sendTest(lenient)).status).toBe('delivered')
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  }
  const subscribe = (server) =>
    call(server, 'POST', '/v1/me/push-subscriptions', { token, body: { endpoint: receiver.url, keys } })
  const subscription = (await subscribe(lenient)).body
  await lenient.kill('SIGTERM')

  const strict = await serve({ data: lenient.data, allowPrivate: false })
  const namesFlag = expect.stringContaining('--private-webhooks allow')
  const refused = await call(strict, 'POST', '/v1/webhooks', { token, body })
  expect(refused.body).toMatchObject({ code: 'invalid-request', errors: [{ pointer: '/url', detail: namesFlag }] })
  expect((await sendTest(strict)).attempts).toMatchObject([{ status: null, error: namesFlag }])
  expect((await subscribe(strict)).body.detail).toEqual(namesFlag)
  // Nothing but the runtime's network stops this one.
  const pushed = await call(strict, 'POST', `/v1/me/push-subscriptions/${subscription.id}/test`, { token })
  expect(pushed.body.attempts).toMatchObject([{ status: null, error: 'The receiver could not be reached.' }])
  expect(receiver.requests).toHaveLength(1)

  const { stdout, stderr } = await strict.kill('SIGTERM')
  for (const secret of ['secret-path', 'secret-token', webhook.secret, token])
    expect(stdout + stderr).not.toContain(secret)
})
