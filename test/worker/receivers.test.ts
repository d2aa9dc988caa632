import { expect, test } from 'vitest'
import { ok } from './support/api.ts'
import { stopTheClock } from './support/objects.ts'
import { hooked } from './support/webhooks.ts'

stopTheClock()

test.each([
  [522, { status: null, error: 'The receiver could not be reached.' }],
  [530, { status: null, error: 'The receiver could not be reached.' }],
  [502, { status: 502, error: 'The receiver answered 502.' }],
])('a %i is logged as %o', async (status, attempt) => {
  const { bo, hook, receiver } = await hooked('player')
  await receiver.answer(status)
  expect((await ok(bo.post(`${hook}/test`))).attempts).toMatchObject([attempt])
})

test.each([
  ['Basic YWRhOnNlY3JldA==', 'Basic YWRhOnNlY3JldA=='],
  ['basic YTpi', 'basic YTpi'],
  ['Basic', 'Bearer Basic'],
])('the token %s is sent as %s', async (token, authorization) => {
  const { bo, hook, receiver } = await hooked('player', { token })
  await ok(bo.post(`${hook}/test`))
  expect((await receiver.requests()).at(-1).headers).toMatchObject({ authorization })
})

test.each(['Basic ada:secret', 'Basic YTpi\r\nX: y', 'two words'])('the token %j is refused', async (token) => {
  const { bo, hook } = await hooked('player')
  expect((await bo.patch(hook, { token })).body.errors).toMatchObject([{ pointer: '/token' }])
})
