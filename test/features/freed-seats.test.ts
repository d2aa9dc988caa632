import { expect, test } from 'vitest'
import { MINUTE } from '../../src/protocol/durations.ts'
import { ORIGIN, ok, signUp } from '../worker/support/api.ts'
import { confirmed, useMail } from '../worker/support/mail.ts'
import { create } from '../worker/support/matches.ts'
import { passTime, stopTheClock } from '../worker/support/objects.ts'
import { subscribed } from '../worker/support/push.ts'
import { newReceiver } from '../worker/support/receiver.ts'

stopTheClock()
useMail()

const TOLD = 'Ada freed your seat in Kings Corners (Sundays), so you are no longer in that match.'

async function invitedBo(mail) {
  const [ada, bo, chat] = [await signUp('Ada'), await signUp('Bo'), newReceiver()]
  const [mailbox, phone] = [await confirmed(bo, { mail }), await subscribed(bo)]
  await ok(bo.post('/v1/webhooks', { url: chat.url, format: 'ntfy' }))
  const { id, path } = await create(ada, { game: 'kings-corners', seats: 3, title: 'Sundays', players: [bo.id] })
  const settle = () => passTime(MINUTE, [id, bo.id])
  await settle()
  const freeings = async () => ({
    pushes: (await phone.pushes()).map(({ notification }) => notification).filter(({ body }) => /freed/.test(body)),
    mails: (await mailbox.all()).filter(({ subject }) => /freed/.test(subject)),
    chat: (await chat.requests()).filter(({ body }) => /freed/.test(body)),
  })
  return { ada, bo, id, path, settle, freeings }
}

test.for([
  ['turns', 'later'],
  ['digest', 'before their inbox has heard that they sat down'],
])('a player with mail at "%s" is told once, in each way, of a seat that is freed %s', async ([mail, when]) => {
  const { ada, bo, id, path, settle, freeings } = await invitedBo(mail)
  await ok(bo.post(`${path}/join`, {}))
  if (when === 'later') await settle()
  await ok(ada.delete(`${path}/seats/1`))
  await settle()
  await ok(ada.post(`${path}/cancel`))
  await settle()
  expect((await ok(bo.get('/v1/me/matches'))).items).toEqual([])
  expect(await freeings()).toMatchObject({
    pushes: [{ body: TOLD, navigate: `${ORIGIN}/`, tag: id }],
    mails: [{ text: expect.stringContaining(TOLD) }],
    chat: [{ body: expect.stringContaining(TOLD) }],
  })
})

test('someone who never accepted is told nothing', async () => {
  const { ada, path, settle, freeings } = await invitedBo('turns')
  await ok(ada.delete(`${path}/seats/1`))
  await settle()
  expect(await freeings()).toEqual({ pushes: [], mails: [], chat: [] })
})
