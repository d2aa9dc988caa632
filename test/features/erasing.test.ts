import { expect, test } from 'vitest'
import { MINUTE } from '../../src/protocol/durations.ts'
import { ok, signUp } from '../worker/support/api.ts'
import { confirmed, useMail } from '../worker/support/mail.ts'
import { create, FIXED_DEAL, seated } from '../worker/support/matches.ts'
import { passTime, rows, stopTheClock, useSettings } from '../worker/support/objects.ts'
import { subscribed } from '../worker/support/push.ts'
import { newReceiver } from '../worker/support/receiver.ts'
import { appQuery, newPasskey } from '../worker/support/sign-in.ts'
import { connect } from '../worker/support/sockets.ts'

stopTheClock()
useMail()

async function tablesOf({ id }) {
  const tables = await rows(
    id,
    "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf*' AND name NOT GLOB 'sqlite_*'",
  )
  return tables.map(({ name }) => name)
}

async function rowsLeft(player) {
  const left = {}
  for (const table of await tablesOf(player)) {
    const found = await rows(player.id, `SELECT * FROM ${table}`)
    if (found.length > 0) left[table] = found
  }
  return left
}

test('a new player has only the tables of their account and its token', async () => {
  const ada = await signUp()
  for (const list of ['', '/matches', '/blocks', '/opponents', '/passkeys', '/notifications'])
    await ok(ada.get(`/v1/me${list}`))
  expect(await tablesOf(ada)).toEqual(['format', 'account', 'tokens', 'listed'])
})

test('deleting an account leaves no row of any feature, but its id', async () => {
  const [ada, bo, cy] = [await signUp('Ada'), await signUp('Bo'), await signUp('Cy')]
  await useSettings(ada.id, { RATE_LIMITS: 'on' })
  await confirmed(ada, { playByMail: true })
  await subscribed(ada)
  await ok(ada.post('/v1/webhooks', { url: newReceiver().url }))
  await ok(ada.post('/v1/me/sign-in-codes'))
  await ok(ada.put(`/v1/me/blocks/${cy.id}`))
  await ok(ada.post('/v1/matches', { ...FIXED_DEAL, visibility: 'public' }, { 'idempotency-key': 'one' }))
  const matches = [
    await seated({ game: 'kings-corners' }, [ada, bo]),
    await seated(FIXED_DEAL, [ada, bo]),
    await create(bo, { game: 'kings-corners', players: [ada.id] }),
    await create(ada, { game: 'kings-corners', organise: true }),
  ]
  await connect(ada, `${matches[1].path}/socket`)
  await ok(bo.post(`${matches[0].path}/resign`))
  const settle = () => passTime(MINUTE, [ada.id, ...matches.map(({ id }) => id)])
  await settle()
  expect((await tablesOf(ada)).length).toBeGreaterThan(18)

  await ok(ada.delete('/v1/me'))
  await settle()
  const left = await rowsLeft(ada)
  expect(Object.keys(left)).toEqual(['format', 'account', 'listed'])
  expect(JSON.parse(left.account[0].json)).toMatchObject({ id: ada.id, name: '', deleted: true })
})

test('deleting an account leaves no passkey, and no consent that an app has yet to redeem', async () => {
  const ada = await signUp()
  await newPasskey(ada)
  await ok(ada.post('/v1/me/consents', { query: appQuery() }))
  await ok(ada.delete('/v1/me'))
  await passTime(MINUTE, [ada.id])
  expect(Object.keys(await rowsLeft(ada))).toEqual(['format', 'account', 'listed'])
})
