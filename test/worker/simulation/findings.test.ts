import { evictDurableObject } from 'cloudflare:test'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Sender } from '../../../src/objects/delivery/sender.ts'
import { Inbox } from '../../../src/objects/player/inbox/inbox.ts'
import { MINUTE, SECOND } from '../../../src/protocol/durations.ts'
import { eventually, ok, signUp } from '../support/api.ts'
import { FIXED_DEAL, keenMove, seated } from '../support/matches.ts'
import { passTime, stopTheClock } from '../support/objects.ts'
import { newReceiver, typesOf } from '../support/receiver.ts'
import { connect } from '../support/sockets.ts'
import { Platform } from './platform.ts'

stopTheClock()

test('the inbox shows that a seat’s timeouts are forgiven by a move that does not end its turn', async () => {
  const settings = { game: 'royal-towers', bots: ['standard'], clock: { turnSeconds: 600 }, practice: { firstSeat: 0 } }
  const { ada, id, path } = await seated(settings)
  const timeouts = async () => (await ok(ada.get('/v1/me/matches'))).items[0].seats[0].timeouts
  await passTime(11 * MINUTE, [id])
  expect(await timeouts()).toBe(1)
  await ok(ada.post(`${path}/moves`, keenMove(await ok(ada.get(path)))))
  await passTime(MINUTE, [id])
  expect(await timeouts()).toBe(0)
})

test('a player’s new webhook calls them to a turn in a match whose clock is behind', async () => {
  const [ada, receiver] = [await signUp(), newReceiver()]
  await ok(ada.post('/v1/webhooks', { url: receiver.url, events: ['turn.started'] }))
  vi.setSystemTime(Date.now() - 20 * SECOND)
  const { id } = await seated(FIXED_DEAL, [ada])
  await passTime(MINUTE, [id, ada.id])
  expect(typesOf(await receiver.requests())).toEqual(['turn.started'])
})

function failOnce({ prototype }, method) {
  const spy = vi.spyOn(prototype, method).mockImplementationOnce(() => {
    throw Object.assign(new Error('The test refused this read.'), { retryable: true })
  })
  onTestFinished(() => spy.mockRestore())
}

test('a match’s socket hears of a change that is stored, though a read fails straight after', async () => {
  const { ada, path } = await seated()
  const socket = await connect(ada, `${path}/socket?after=${(await ok(ada.get(path))).lastEvent}`)
  failOnce(Sender, 'flush')
  expect((await ada.post(`${path}/messages`, { text: 'Hello' })).status).toBe(503)
  await eventually(() => expect(socket.events()).toMatchObject([{ type: 'message.posted' }]))
})

test('an inbox socket that cannot be told of a change is closed, so that its client comes back for it', async () => {
  const ada = await signUp()
  const socket = await connect(ada, '/v1/me/socket')
  failOnce(Inbox, 'frames')
  const { id } = await seated(FIXED_DEAL, [ada])
  await passTime(MINUTE, [id, ada.id])
  await socket.closed()
  expect(socket.closeCode()).toBe(1011)
})

test('the simulation fires no timer of an object that has fallen asleep by itself', async () => {
  const platform = new Platform(() => {})
  await platform.install('asleep')
  onTestFinished(() => platform.uninstall())
  const [awake, asleep] = [await seated(), await seated()]
  await evictDurableObject(platform.stubOf(asleep.id))
  for (const { id } of [awake, asleep]) await platform.fireTimer(id)
  await platform.quiet()
  const listed = async ({ ada }) => (await ok(ada.get('/v1/me/matches'))).items.length
  expect([platform.surprises, await listed(awake), await listed(asleep)]).toEqual([[], 1, 0])
})
