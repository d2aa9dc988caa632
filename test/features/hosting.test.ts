import { expect, test } from 'vitest'
import { MINUTE } from '../../src/protocol/durations.ts'
import { expectFitsSchema } from '../support/openapi-check.ts'
import { clientFor, codeOf, eventually, nobody, ok, signUp } from '../worker/support/api.ts'
import { allEvents, create, FIXED_DEAL, playOut, seated } from '../worker/support/matches.ts'
import { passTime, stopTheClock } from '../worker/support/objects.ts'
import { newReceiver, typesOf, verified } from '../worker/support/receiver.ts'
import { connect, listening } from '../worker/support/sockets.ts'

stopTheClock()

const settle = (...things) =>
  passTime(
    MINUTE,
    things.map(({ id }) => id),
  )
const organised = async (club, query = '') => (await ok(club.get(`/v1/me/organised?${query}`))).items

async function organise(settings = {}, given = null) {
  const [club, ada, bo] = [given ?? (await signUp('Club')), await signUp('Ada'), await signUp('Bo')]
  const table = await create(club, { game: 'kings-corners', organise: true, players: [ada.id, bo.id], ...settings })
  const accept = async () => {
    for (const player of [ada, bo]) await ok(player.post(`${table.path}/join`))
  }
  return { ...table, club, ada, bo, accept }
}

test('the watch code shows a private match, with no hand and no code, and seats nobody', async () => {
  const { path, match } = await create(await signUp())
  const { code, url } = match.watch
  expect(url).toMatch(new RegExp(`/m/${match.id}#${code}$`))
  expect(await ok(nobody.get(`${path}?invite=${code}`))).toMatchObject({ you: null, invite: null, watch: null })
  expect(await codeOf((await signUp('Bo')).post(`${path}/join`, { invite: code }))).toBe('not-invitable')
  expect(await codeOf(nobody.get(`${path}?invite=${code.slice(0, -1)}`))).toBe('not-found')
})

test('freeing a seat bars its player, changes both codes, and closes the sockets that relied on them', async () => {
  const { ada, bo, id, path, match } = await seated({ ...FIXED_DEAL, autoStart: false })
  const sockets = [
    await connect(bo, `${path}/socket`),
    await connect(nobody, `${path}/socket?invite=${match.invite.code}`),
    await connect(nobody, `${path}/socket?invite=${match.watch.code}`),
  ]
  const own = await connect(ada, `${path}/socket`)
  const refusals = [await codeOf(ada.delete(`${path}/seats/0`)), await codeOf(ada.delete(`${path}/seats/2`))]
  expect(refusals).toEqual(['invalid-request', 'not-found'])
  const freed = await ok(ada.delete(`${path}/seats/1`))
  expect(freed).toMatchObject({ status: 'waiting', seats: [{ name: 'Ada' }, { kind: 'open' }] })
  expect(await ok(ada.delete(`${path}/seats/1`))).toEqual(freed)
  for (const socket of sockets) await socket.closed()
  expect(own.closeCode()).toBeNull()
  for (const { code } of [match.invite, match.watch])
    expect(await codeOf(nobody.get(`${path}?invite=${code}`))).toBe('not-found')
  const join = (player) => codeOf(player.post(`${path}/join`, { invite: freed.invite.code }))
  expect([await join(bo), await join(await signUp('Cy'))]).toEqual(['not-invitable', 200])
  await settle({ id })
  expect((await ok(bo.get('/v1/me/matches'))).items).toEqual([])
  await ok(ada.post(`${path}/start`))
  const late = [await codeOf(ada.delete(`${path}/seats/1`)), await codeOf(ada.post(`${path}/cancel`))]
  expect(late).toEqual(['match-not-waiting', 'match-not-waiting'])
})

test('an organiser has the host’s powers and a spectator’s sight, and seat 0 has neither', async () => {
  const table = await organise({ autoStart: false })
  const { club, ada, path, match } = table
  expect(match).toMatchObject({
    host: 0,
    you: null,
    organiser: { player: club.id, name: 'Club' },
    watch: {},
    invite: {},
  })
  expect(match.seats.map(({ name }) => name)).toEqual(['Ada', 'Bo'])
  await table.accept()
  await settle(table)
  expect((await ok(ada.get('/v1/me/matches'))).items[0].needs).toBeNull()
  for (const tried of [ada.post(`${path}/start`), ada.post(`${path}/cancel`), ada.delete(`${path}/seats/1`)])
    expect(await codeOf(tried)).toBe('not-host')
  expect(await codeOf(club.post(`${path}/start`, { entropy: 'mine' }))).toBe('invalid-request')
  await ok(club.post(`${path}/start`))
  await ok(ada.post(`${path}/messages`, { text: 'Between us' }))

  const asWatcher = `?invite=${match.watch.code}`
  const { invite: _invite, watch: _watch, ...seen } = await ok(club.get(path))
  expect(await ok(nobody.get(path + asWatcher))).toEqual({ ...seen, invite: null, watch: null })
  for (const list of ['events', 'positions'])
    expect(await ok(club.get(`${path}/${list}`))).toEqual(await ok(nobody.get(`${path}/${list}${asWatcher}`)))
  for (const route of ['moves', 'resign', 'messages'])
    expect(await codeOf(club.post(`${path}/${route}`))).toBe('not-seated')

  await ok(ada.post(`${path}/resign`))
  expect(await ok(ada.post(`${path}/rematch`))).toMatchObject({ organiser: null, host: 0 })
})

test.each(['kings-corners', 'royal-towers'])(
  'over a whole match of %s, an organiser’s socket is sent what a watcher’s is',
  async (game) => {
    const table = await organise({
      game,
      options: game === 'royal-towers' ? { maxTurns: 10 } : { handSize: 2, maxDeals: 1 },
    })
    const { club, ada, bo, path, match } = table
    const sockets = [
      await connect(club, `${path}/socket`),
      await connect(nobody, `${path}/socket?invite=${match.watch.code}`),
    ]
    await table.accept()
    await ok(ada.post(`${path}/messages`, { text: 'Between us' }))
    await playOut({ path, players: [ada, bo] })
    const lastEvent = (await ok(club.get(path))).lastEvent
    await eventually(() => expect(sockets.map((socket) => socket.events().length)).toEqual([lastEvent, lastEvent]))
    const [organisers, watchers] = sockets.map((socket) => socket.events())
    expect(organisers).toEqual(watchers)
    expect(JSON.stringify(organisers)).not.toContain('Between us')
    expect(organisers.find(({ type }) => type === 'cards.drawn').data.cards).toBeNull()
    await settle(table)
    const [{ scores }] = await organised(club)
    expect(scores).toEqual(game === 'royal-towers' ? null : (await ok(club.get(path))).table.scores)
  },
)

test('an organiser’s `read` token sees the match without its codes, and their token for one match sees no other', async () => {
  const { club, id, path } = await organise()
  const other = await organise({}, club)
  const withToken = async (scope, match) =>
    clientFor((await ok(club.post('/v1/me/tokens', { name: 'App', scope, match }))).token)
  const reader = await withToken('read')
  expect(await ok(reader.get(path))).toMatchObject({ invite: null, watch: null })
  const narrow = await withToken('play', id)
  const tries = [reader.post(`${path}/cancel`), narrow.get('/v1/me/organised'), narrow.post(`${other.path}/cancel`)]
  for (const tried of tries) expect(await codeOf(tried)).toBe('insufficient-scope')
  expect((await ok(narrow.post(`${path}/cancel`))).status).toBe('cancelled')
})

test('in an organised match, leaving only opens the seat, which the organiser cannot take', async () => {
  const { club, ada, bo, path, invite } = await organise()
  await ok(ada.post(`${path}/join`))
  for (const player of [ada, bo]) await ok(player.post(`${path}/leave`))
  expect(await ok(club.get(path))).toMatchObject({ status: 'waiting', seats: [{ kind: 'open' }, { kind: 'open' }] })
  expect((await allEvents(club, path)).at(-1).text).toBe('Bo declined seat 2.')
  expect(await codeOf(club.post(`${path}/join`, { invite }))).toBe('not-invitable')
  expect(await codeOf(club.post(`${path}/start`, { fillWith: 'random' }))).toBe('match-not-full')
  for (let times = 0; times < 2; times++) expect((await ok(club.post(`${path}/cancel`))).status).toBe('cancelled')
})

test('advice is closed to the only player of an organised match', async () => {
  const [club, ada] = [await signUp('Club'), await signUp('Ada')]
  const { path } = await create(club, { game: 'royal-towers', organise: true, players: [ada.id], bots: ['random'] })
  await ok(ada.post(`${path}/join`))
  expect((await ada.get(`${path}/advice`)).body.detail).toContain('organiser')
})

test('the organised list is paged, filtered and waited on, and is apart from the inbox', async () => {
  const first = await organise()
  const { club } = first
  const [second, third] = [await organise({}, club), await organise({}, club)]
  await ok(club.post(`${third.path}/cancel`))
  await second.accept()
  await settle(first, second, third)
  const all = await organised(club)
  expect(all.map(({ status }) => status).at(-1)).toBe('cancelled')
  expect((await ok(club.get('/v1/me/matches'))).items).toEqual([])
  for (const query of ['limit=1', 'limit=1&since=0']) {
    const ids = []
    for (let cursor = ''; cursor !== null; ) {
      const page = await ok(club.get(`/v1/me/organised?${query}${cursor && `&cursor=${cursor}`}`))
      ids.push(...page.items.map(({ id }) => id))
      cursor = page.next
    }
    expect(ids.sort()).toEqual([first.id, second.id, third.id].sort())
  }
  expect(await organised(club, 'status=active,finished')).toMatchObject([{ id: second.id }])
  const waiting = organised(club, `since=${Math.max(...all.map(({ change }) => change))}&wait=30`)
  await listening(club.id, 1)
  await ok(second.ada.post(`${second.path}/resign`))
  expect(await waiting).toMatchObject([{ id: second.id, result: { winners: [1] } }])
})

test('an organiser’s webhook hears of every seat in the matches that they organise, and of nothing else', async () => {
  const club = await signUp('Club')
  const [program, chat, personal] = [newReceiver(), newReceiver(), newReceiver()]
  const hook = await ok(club.post('/v1/webhooks', { url: program.url, organised: true }))
  await ok(club.post('/v1/webhooks', { url: chat.url, organised: true, format: 'ntfy', events: ['match.finished'] }))
  await ok(club.post('/v1/webhooks', { url: personal.url, events: ['match.started'] }))
  const [table, own] = [await organise({}, club), await seated(FIXED_DEAL, [club])]
  await table.accept()
  await ok(table.bo.post(`${table.path}/messages`, { text: 'Between us' }))
  await ok(table.ada.post(`${table.path}/resign`))
  await settle(table, own, club)
  const requests = await program.received(6)
  expect(typesOf(requests).join()).toBe('seat.joined,seat.joined,match.started,turn.started,seat.out,match.finished')
  for (const { body } of requests) expectFitsSchema('OrganisedPayload', JSON.parse(body))
  const { data } = verified(hook.secret, requests[5])
  expect([Object.keys(data), data.match.id]).toEqual([['match', 'event'], table.id])
  expect((await chat.received(1))[0].body).toContain('with Ada and Bo: Bo won by resignation.')
  expect(JSON.parse((await personal.received(1))[0].body).data.match.id).toBe(own.id)

  expect(await codeOf(club.patch(`/v1/webhooks/${hook.id}`, { events: ['message.posted'] }))).toBe('invalid-request')
  expect(await codeOf(club.post('/v1/webhooks', { url: chat.url, organised: true, match: own.id }))).toBe(
    'invalid-request',
  )
})

test('an organiser’s new name reaches their matches, and deleting the account cancels those that wait', async () => {
  const waiting = await organise()
  const { club } = waiting
  const active = await organise({}, club)
  await active.accept()
  await settle(waiting, active)
  await ok(club.patch('/v1/me', { name: 'League' }))
  await settle(club, waiting, active)
  expect((await ok(waiting.ada.get('/v1/me/matches'))).items[0].organiser.name).toBe('League')
  await ok(club.delete('/v1/me'))
  await settle(club, waiting, active)
  const organiser = { player: null, name: 'Former player' }
  expect(await ok(waiting.ada.get(waiting.path))).toMatchObject({ status: 'cancelled', organiser })
  expect(await ok(active.ada.get(active.path))).toMatchObject({ status: 'active', organiser })
})
