import { expect, test } from 'vitest'
import { ok, signUp } from '../worker/support/api.ts'
import { create } from '../worker/support/matches.ts'
import { newReceiver } from '../worker/support/receiver.ts'

test('a webhook may ask for the events of this server’s games, and is told of any other', async () => {
  const ada = await signUp()
  const wanted = { url: newReceiver().url, match: (await create(ada)).id }
  const { id } = await ok(ada.post('/v1/webhooks', { ...wanted, events: ['deal.ended', 'chips.*'] }))
  const events = ['turn.*', 'trick.won']
  for (const { status, body } of [
    await ada.post('/v1/webhooks', { ...wanted, events }),
    await ada.patch(`/v1/webhooks/${id}`, { events }),
  ]) {
    expect([status, body.errors]).toEqual([
      422,
      [{ pointer: '/events/1', detail: expect.stringContaining('chips.paid') }],
    ])
  }
})
