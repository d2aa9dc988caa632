import { expect, test } from 'vitest'
import { MINUTE } from '../../src/protocol/durations.ts'
import { expectFitsSchema } from '../support/openapi-check.ts'
import { codeOf, ok, signUp } from '../worker/support/api.ts'
import { allEvents, create, FIXED_DEAL, seated, WINNING_TURN } from '../worker/support/matches.ts'
import { passTime, stopTheClock } from '../worker/support/objects.ts'
import { newReceiver, typesOf, verified } from '../worker/support/receiver.ts'

stopTheClock()

const players = (...names) => Promise.all(names.map((name) => signUp(name)))
const challenge = (from, ...to) => from.post('/v1/matches', { ...FIXED_DEAL, players: to.map(({ id }) => id) })
const pathOf = ({ id }) => `/v1/matches/${id}`

async function inbox(player, ...matches) {
  await passTime(MINUTE, [...matches.map(({ id }) => id), player.id])
  return (await ok(player.get('/v1/me/matches'))).items
}

test('named players get the next seats, see the invitation in their inbox, and start the match by accepting', async () => {
  const [ada, bo, cy] = await players('Ada', 'Bo', 'Cy')
  const metadata = { round: '3', note: 'Ünïcode 🂡' }
  const settings = { game: 'kings-corners', players: [cy.id, bo.id], bots: ['random'], metadata }
  const match = await ok(ada.post('/v1/matches', settings))
  expect(match.seats.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'player Ada',
    'reserved Cy',
    'reserved Bo',
    'bot Random bot',
  ])
  expect(await inbox(bo, match)).toMatchObject([{ seat: 2, needs: 'accept', metadata, scores: null }])
  expect(await codeOf((await signUp('Di')).post(`${pathOf(match)}/join`, { invite: match.invite.code }))).toBe(
    'match-full',
  )
  await ok(bo.post(`${pathOf(match)}/join`))
  expect(await ok(cy.post(`${pathOf(match)}/join`))).toMatchObject({ status: 'active', scores: [0, 0, 0, 0] })
})

test('declining cancels the match, and the others are told who declined', async () => {
  const [ada, bo] = await players('Ada', 'Bo')
  const match = await ok(challenge(ada, bo))
  await ok(bo.post(`${pathOf(match)}/leave`))
  expect(await inbox(ada, match)).toMatchObject([{ status: 'cancelled', declinedBy: { player: bo.id, name: 'Bo' } }])
  expect((await allEvents(ada, pathOf(match))).slice(1).map(({ text }) => text)).toEqual([
    'Bo declined seat 2.',
    'Bo declined, so the match was cancelled.',
  ])
  expect(await inbox(bo, match)).toEqual([])
})

test('a request that names players or metadata wrongly is refused by field, and makes nothing', async () => {
  const [ada, bo, cy, gone] = await players('Ada', 'Bo', 'Cy', 'Gone')
  await ok(gone.delete('/v1/me'))
  const manyKeys = Object.fromEntries(Array.from({ length: 21 }, (_, key) => [key, '']))
  for (const [pointer, settings] of [
    ['/players/1', { players: [bo.id, bo.id] }],
    ['/players/0', { players: [ada.id] }],
    ['/players/1', { players: [bo.id, 'p_nobody'] }],
    ['/players/1', { players: [bo.id, gone.id] }],
    ['/players', { players: [bo.id, cy.id], seats: 2 }],
    ['/bots', { players: [bo.id], bots: ['random'], seats: 2 }],
    ['/bots', { organise: true, bots: ['random', 'random'] }],
    ['/practice', { organise: true, practice: {} }],
    ['/metadata', { metadata: manyKeys }],
    ['/metadata', { metadata: { a: '🂡'.repeat(1000) } }],
    ['/metadata/round', { metadata: { round: 3 } }],
  ]) {
    const { body } = await ada.post('/v1/matches', { game: 'kings-corners', ...settings }, { 'idempotency-key': 'k' })
    expect(body.errors, JSON.stringify(settings)).toMatchObject([{ pointer }])
  }
  expect([await inbox(ada), await inbox(bo)]).toEqual([[], []])
  await create(ada, { game: 'kings-corners', metadata: { a: '🂡'.repeat(999) } })
})

test('a player who takes no invitations, or has blocked the sender, cannot be invited, even to a rematch', async () => {
  const { ada, bo, path } = await seated()
  await ok(ada.post(`${path}/moves`, WINNING_TURN))
  const tries = async () => [await codeOf(challenge(ada, bo)), await codeOf(ada.post(`${path}/rematch`))]
  expect((await ok(bo.patch('/v1/me', { invitations: 'nobody' }))).invitations).toBe('nobody')
  expect(await ok(ada.get(`/v1/players/${bo.id}`))).toEqual({
    id: bo.id,
    name: 'Bo',
    createdAt: bo.createdAt,
    invitations: 'nobody',
    bot: false,
    ratings: {},
    reliability: { turns: 0, onTime: 0 },
  })
  expect(await tries()).toEqual(['not-invitable', 'not-invitable'])
  await ok(bo.patch('/v1/me', { invitations: 'anyone' }))
  for (let times = 0; times < 2; times++) await ok(bo.put(`/v1/me/blocks/${ada.id}`))
  expect((await ok(bo.get('/v1/me/blocks'))).items).toMatchObject([{ player: ada.id, name: 'Ada' }])
  expect(await tries()).toEqual(['not-invitable', 'not-invitable'])
  expect(await codeOf(challenge(await signUp('Cy'), bo))).toBe(201)
  await ok(bo.delete(`/v1/me/blocks/${ada.id}`))
  expect(await tries()).toEqual([201, 200])
  expect([await codeOf(bo.put(`/v1/me/blocks/${bo.id}`)), await codeOf(bo.put('/v1/me/blocks/p_nobody'))]).toEqual([
    'invalid-request',
    'not-found',
  ])
})

test.each([false, true])(
  'a blocked player cannot join a match of the one who blocked them (organised: %s)',
  async (organise) => {
    const [ada, bo, cy] = await players('Ada', 'Bo', 'Cy')
    const { path } = await create(ada, { game: 'kings-corners', visibility: 'public', organise })
    await ok(ada.put(`/v1/me/blocks/${bo.id}`))
    expect([await codeOf(bo.post(`${path}/join`)), await codeOf(cy.post(`${path}/join`))]).toEqual([
      'not-invitable',
      200,
    ])
  },
)

test('a repeated invitation gives its match, though the player has closed their door since', async () => {
  const [ada, bo] = await players('Ada', 'Bo')
  const send = () => ada.post('/v1/matches', { ...FIXED_DEAL, players: [bo.id] }, { 'idempotency-key': 'once' })
  const match = await ok(send())
  await ok(bo.put(`/v1/me/blocks/${ada.id}`))
  await ok(bo.post(`${pathOf(match)}/leave`))
  await inbox(bo, match)
  const repeat = await send()
  expect([repeat.body.id, repeat.headers.get('idempotent-replayed')]).toEqual([match.id, 'true'])
})

test('a player holds 20 unanswered invitations from one sender and 100 in all, even if they race', async () => {
  const [bo, cy, late, ...senders] = await players('Bo', 'Cy', 'Late', 'A', 'B', 'C', 'D', 'E')
  const made = []
  for (const sender of senders) {
    const answers = await Promise.all(Array.from({ length: 22 }, () => challenge(sender, bo)))
    expect(answers.filter(({ status }) => status === 201)).toHaveLength(20)
    made.push(answers.find(({ status }) => status === 201).body)
  }
  expect((await challenge(senders[0], bo)).body).toMatchObject({ code: 'limit-reached', limit: 20 })
  // Those that Bo refuses take none of Cy's room.
  for (let times = 0; times < 20; times++)
    expect((await challenge(late, cy, bo)).body).toMatchObject({ code: 'limit-reached', limit: 100 })
  await ok(bo.post(`${pathOf(made[0])}/leave`))
  await inbox(bo, made[0])
  expect(await codeOf(challenge(late, cy, bo))).toBe(201)
})

test('`match.invited` goes once to a webhook that names it, and no wildcard covers it', async () => {
  const [ada, bo] = await players('Ada', 'Bo')
  const [naming, wild] = [newReceiver(), newReceiver()]
  const { id, secret } = await ok(bo.post('/v1/webhooks', { url: naming.url, events: ['match.invited'] }))
  await ok(bo.post('/v1/webhooks', { url: wild.url, events: ['*', 'match.*'] }))
  const match = await ok(challenge(ada, bo))
  await inbox(bo, match)
  await ok(ada.post(`${pathOf(match)}/messages`, { text: 'Well?' }))
  await inbox(bo, match)
  const [request] = await naming.received(1)
  expectFitsSchema('InvitedPayload', JSON.parse(request.body))
  expect(verified(secret, request)).toMatchObject({
    type: 'match.invited',
    data: { seat: 1, match: { id: match.id }, event: null },
  })
  expect(typesOf(await wild.requests())).toEqual(['seat.joined', 'message.posted'])
  expect((await ok(bo.get(`/v1/webhooks/${id}/deliveries`))).items).toMatchObject([
    { type: 'match.invited', seq: null },
  ])
  const forSeat = { url: naming.url, match: match.id, events: ['match.invited'] }
  expect(await codeOf(bo.post('/v1/webhooks', forSeat))).toBe('invalid-request')
})

test('once a rematch is declined, asking says so, and `again` makes one new offer from any seat', async () => {
  const table = await seated({ ...FIXED_DEAL, metadata: { round: '1' } })
  const { ada, bo, id, path } = table
  await ok(ada.post(`${path}/moves`, WINNING_TURN))
  const first = await ok(ada.post(`${path}/rematch`))
  expect(first).toMatchObject({ rematchOf: id })
  expect(first.metadata).toEqual({})
  await ok(bo.post(`${pathOf(first)}/leave`))
  expect((await bo.post(`${path}/rematch`)).body).toMatchObject({
    code: 'match-not-waiting',
    detail: expect.stringContaining('"again"'),
  })
  expect(await ok(ada.post(`${path}/rematch`))).toMatchObject({ id: first.id, declinedBy: { name: 'Bo' } })

  const again = (player) => ok(player.post(`${path}/rematch`, { again: true }))
  const offers = await Promise.all([again(bo), again(bo)])
  expect(offers).toMatchObject(Array(2).fill({ id: offers[0].id, host: 1, status: 'waiting', rematchOf: id }))
  expect(await again(ada)).toMatchObject({ id: offers[0].id, status: 'active' })
  expect((await ok(ada.get(path))).rematch).toBe(offers[0].id)
})
