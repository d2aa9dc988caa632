import { createExecutionContext } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { expect, test } from 'vitest'
import { HOUR, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import worker from '../../src/worker.ts'
import { expectFitsSpec } from '../support/openapi-check.ts'
import { clientFor, codeOf, ORIGIN, ok, signUp } from '../worker/support/api.ts'
import { failCalls } from '../worker/support/faults.ts'
import { allEvents, FIXED_DEAL, seated, WINNING_TURN } from '../worker/support/matches.ts'
import { evict, passTime, stopTheClock } from '../worker/support/objects.ts'
import { newReceiver } from '../worker/support/receiver.ts'
import { connect } from '../worker/support/sockets.ts'

stopTheClock()

const operator = clientFor('operator-secret-for-tests')
const recover = (client, id) => client.post(`/v1/admin/players/${id}/tokens`, { name: 'Recovered' })

/** Posts to a server with other settings, and gives the problem's code or else the status. */
async function postWith(settings, path, body, headers = {}) {
  const request = new Request(ORIGIN + path, { method: 'POST', body: JSON.stringify(body), headers })
  const response = await worker.fetch(request, { ...env, ...settings }, createExecutionContext())
  await expectFitsSpec('POST', request.url, response)
  return (await response.json()).code ?? response.status
}

/** Bo is a guest in a finished, an active and a waiting match, and the host of another that waits. */
async function withHistory() {
  const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
  const unstarted = { ...FIXED_DEAL, autoStart: false }
  const [finished, active] = [await seated(FIXED_DEAL, [ada, bo]), await seated(FIXED_DEAL, [ada, bo])]
  await ok(ada.post(`${finished.path}/moves`, WINNING_TURN))
  const [waiting, hosted] = [await seated(unstarted, [ada, bo]), await seated(unstarted, [bo, ada])]
  const tables = [finished, active, waiting, hosted]
  const ids = [ada.id, bo.id, ...tables.map(({ id }) => id)]
  await passTime(MINUTE, ids)
  const seen = () => Promise.all(tables.map(({ path }) => ok(ada.get(path))))
  return { ada, bo, finished, active, ids, seen }
}

const namesOfBo = (matches, bo) => matches.map(({ seats }) => seats.find(({ player }) => player === bo.id).name)

const AFTER_DELETION = [
  { status: 'finished', seats: [{ name: 'Ada' }, { name: 'Former player', out: null }] },
  { result: { winners: [0], reason: 'resignation' }, seats: [{ name: 'Ada' }, { name: 'Former player' }] },
  { status: 'waiting', seats: [{ name: 'Ada' }, { kind: 'open', name: null }] },
  { status: 'cancelled' },
]

test('a new name reaches every match, past ones too, and the others’ inboxes', async () => {
  const { ada, bo, ids, seen } = await withHistory()
  const versions = (await seen()).map(({ version }) => version)
  expect(await ok(bo.patch('/v1/me', { name: 'Bodil' }))).toMatchObject({ id: bo.id, name: 'Bodil' })
  expect(namesOfBo(await seen(), bo)).toEqual(Array(4).fill('Bodil'))
  expect((await seen()).map(({ version }) => version)).toEqual(versions)
  await passTime(MINUTE, ids)
  expect(namesOfBo((await ok(ada.get('/v1/me/matches'))).items, bo)).toEqual(Array(4).fill('Bodil'))
})

test('a new name reaches a match that was joined a moment ago', async () => {
  const { ada, bo, id, path } = await seated()
  await ok(bo.patch('/v1/me', { name: 'Bodil' }))
  await passTime(MINUTE, [id, bo.id])
  expect((await ok(ada.get(path))).seats[1].name).toBe('Bodil')
})

test('renamings that are cut off end with the newest name everywhere', async () => {
  const { bo, ids, seen } = await withHistory()
  const mend = failCalls('MatchObject', 'syncProfile')
  for (const name of ['Bodil', 'Boris']) await ok(bo.patch('/v1/me', { name }))
  mend()
  await evict(bo.id)
  await passTime(HOUR, ids)
  expect(namesOfBo(await seen(), bo)).toEqual(Array(4).fill('Boris'))
})

test('a bad name is refused, and the old one stays', async () => {
  const ada = await signUp()
  for (const name of ['', 'a'.repeat(41), 'two\nlines', 7])
    expect((await ada.patch('/v1/me', { name })).body.errors).toMatchObject([{ pointer: '/name' }])
  expect((await ok(ada.patch('/v1/me', { name: null }))).name).toBe('Ada')
})

test('a deleted account leaves or resigns every match, and its name is gone from them', async () => {
  const { ada, bo, finished, ids, seen } = await withHistory()
  expect(await codeOf(bo.delete('/v1/me'))).toBe(204)
  expect(await seen()).toMatchObject(AFTER_DELETION)
  await passTime(MINUTE, ids)
  const traces = [
    await seen(),
    await allEvents(ada, finished.path),
    await ok(ada.get(`${finished.path}/record`)),
    await ok(ada.get('/v1/me/matches')),
  ]
  for (const trace of traces) expect(JSON.stringify(trace)).not.toMatch(/[" ]Bo[" .]/)
})

test('a deleted account’s tokens, sockets and webhooks go, and it cannot be recovered', async () => {
  const { ada, bo, id, path } = await seated({ game: 'kings-corners', seats: 3 })
  const receiver = newReceiver()
  await ok(bo.post('/v1/webhooks', { url: receiver.url, match: id, events: ['message.posted'] }))
  const socket = await connect(bo, `${path}/socket`)
  await ok(bo.delete('/v1/me'))
  await passTime(30 * SECOND, [id, bo.id])
  await ok(ada.post(`${path}/messages`, { text: 'Still there?' }))
  await passTime(MINUTE, [id, bo.id])
  await socket.closed()
  expect(await receiver.requests()).toEqual([])
  expect([await codeOf(bo.get('/v1/me')), await codeOf(recover(operator, bo.id))]).toEqual([
    'unauthenticated',
    'not-found',
  ])
})

test('a token that is used just after its account was deleted can make nothing', async () => {
  const ada = await signUp()
  await ok(ada.delete('/v1/me'))
  expect(await codeOf(ada.get('/v1/me'))).toBe('unauthenticated')
  expect(await codeOf(ada.post('/v1/matches', FIXED_DEAL))).toBe('unauthenticated')
  expect(await codeOf(ada.post('/v1/me/tokens', { name: 'Back', scope: 'full' }))).toBe('unauthenticated')
})

test('a deletion that is cut off halfway is completed', async () => {
  const { bo, ids, seen } = await withHistory()
  const mend = failCalls('MatchObject', 'syncProfile')
  expect(await codeOf(bo.delete('/v1/me'))).toBe(204)
  await passTime(MINUTE, ids)
  expect([await codeOf(bo.get('/v1/me')), (await seen())[1].status]).toEqual(['unauthenticated', 'active'])
  mend()
  await evict(bo.id)
  await passTime(HOUR, ids)
  expect(await seen()).toMatchObject(AFTER_DELETION)
})

test('the operator can give a player a new full token, with their seats', async () => {
  const { bo, path } = await seated()
  const { status, body } = await recover(operator, bo.id)
  expect([status, body]).toMatchObject([201, { name: 'Recovered', scope: 'full', match: null }])
  expect((await ok(clientFor(body.token).get(path))).you.seat).toBe(1)
  expect(await codeOf(recover(operator, 'p_unknown'))).toBe('not-found')
  expect(await codeOf(recover(clientFor('another-secret'), bo.id))).toBe('unauthenticated')
})

test.each([undefined, ''])('there is no recovery route where the operator’s secret is %j', async (OPERATOR_SECRET) => {
  const path = `/v1/admin/players/${(await signUp()).id}/tokens`
  for (const headers of [{}, { authorization: 'Bearer ' }, { authorization: `Bearer ${operator.token}` }])
    expect(await postWith({ OPERATOR_SECRET }, path, { name: 'Recovered' }, headers)).toBe('not-found')
})

test('where there is a sign-up code, signing up takes it', async () => {
  const signUpWith = (signupCode) => postWith({ SIGNUP_CODE: 'friends' }, '/v1/players', { name: 'Ada', signupCode })
  expect(await Promise.all([undefined, 'foes', 'friends'].map(signUpWith))).toEqual([
    'signup-closed',
    'signup-closed',
    201,
  ])
})

test('a deleted account’s socket is closed as revoked, though anyone may watch its match', async () => {
  const { bo, id, path } = await seated({ game: 'kings-corners', seats: 3, visibility: 'public' })
  const socket = await connect(bo, `${path}/socket`)
  await ok(bo.delete('/v1/me'))
  await passTime(MINUTE, [id, bo.id])
  expect(socket.closeCode()).toBe(4401)
})
