import { expect, test } from 'vitest'
import { call, signUp } from './support/api.ts'
import { startReceiver } from './support/receiver.ts'
import { serve } from './support/server.ts'

test('with private webhooks denied, the guard refuses a new one, and the network stops one that got past it', async () => {
  const receiver = await startReceiver()
  const lenient = await serve()
  const token = await signUp(lenient, 'Ada')
  const body = { url: `${receiver.url}/secret-path`, token: 'secret-token' }
  const webhook = (await call(lenient, 'POST', '/v1/webhooks', { token, body })).body
  const sendTest = async (server) => (await call(server, 'POST', `/v1/webhooks/${webhook.id}/test`, { token })).body
  expect((await sendTest(lenient)).status).toBe('delivered')
  await lenient.kill('SIGTERM')

  const strict = await serve({ data: lenient.data, flags: ['--private-webhooks', 'deny'] })
  const refused = await call(strict, 'POST', '/v1/webhooks', { token, body })
  expect(refused.body).toMatchObject({ code: 'invalid-request', errors: [{ pointer: '/url' }] })
  expect((await sendTest(strict)).attempts).toMatchObject([
    { status: null, error: 'The receiver could not be reached.' },
  ])
  expect(receiver.requests).toHaveLength(1)

  const { stdout, stderr } = await strict.kill('SIGTERM')
  for (const secret of ['secret-path', 'secret-token', webhook.secret, token])
    expect(stdout + stderr).not.toContain(secret)
})
