import { expect, test } from 'vitest'
import { ROUTES } from '../../src/api/routes/all.ts'
import { codeOf, nobody, ok, signUp } from './support/api.ts'
import { allEvents, create, FIXED_DEAL, keenMove, seated } from './support/matches.ts'
import { connect, listening } from './support/sockets.ts'

const TOWERS = { game: 'royal-towers', practice: { seed: 'layout', firstSeat: 0 } }
const spot = ({ spots }, wanted) => spots.find(({ id }) => id === wanted)

test('a seat’s layout has its hand, and one by the invite code or the watch code has none', async () => {
  const { ada, path, match } = await seated()
  const own = await ok(ada.get(`${path}/layout`))
  expect(own).toMatchObject({
    columns: 3,
    rows: 4,
    seats: [
      { seat: 0, name: 'Ada', note: '3 cards, 0 points', toMove: true },
      { seat: 1, name: 'Bo', note: '3 cards, 0 points', toMove: false },
    ],
  })
  expect(spot(own, 'N')).toMatchObject({ column: 1, row: 0, cards: ['8S'], note: 'takes a red 7' })
  expect(spot(own, 'stock')).toMatchObject({ column: 1, row: 1, cards: [], faceDown: 42 })
  expect(spot(own, 'hand')).toMatchObject({ row: 3, cards: ['3C', '7H', 'KS'] })
  expect(match.you.legalMoves).toContainEqual(expect.objectContaining({ label: 'Play 7H on N', from: 'hand', to: 'N' }))
  for (const { code } of [match.invite, match.watch]) {
    expect(await ok(nobody.get(`${path}/layout?invite=${code}`))).toEqual({
      ...own,
      rows: 3,
      spots: own.spots.slice(0, -1),
    })
  }
})

test('the layout at an event is what it was then, through chat, checkpoints and a resignation', async () => {
  const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
  const { path, invite } = await create(ada, TOWERS)
  const waiting = await ok(ada.get(`${path}/layout`))
  expect(waiting).toMatchObject({ spots: [], notes: ['The match has not started.'] })
  const seen = new Map()
  async function note() {
    const match = await ok(ada.get(path))
    seen.set(match.lastEvent, await ok(ada.get(`${path}/layout`)))
    return match
  }
  await ok(bo.post(`${path}/join`, { invite }))
  for (let match = await note(); match.lastEvent < 70; match = await note()) {
    const mover = [ada, bo][match.turn.seat]
    await ok(mover.post(`${path}/moves`, keenMove(await ok(mover.get(path)))))
    if (match.version % 3 === 0) await ok(bo.post(`${path}/messages`, { text: 'Hm' }))
  }
  await ok(bo.post(`${path}/resign`))
  const { lastEvent } = await note()
  await ok(bo.post(`${path}/messages`, { text: 'Well played' }))
  expect(seen.get(lastEvent).notes[0]).toMatch(/^Ada won/)
  for (const [at, layout] of seen) expect(await ok(ada.get(`${path}/layout?at=${at}`)), `at ${at}`).toEqual(layout)
  expect(await ok(ada.get(`${path}/layout?at=0`))).toMatchObject({ spots: [], notes: waiting.notes })
  expect(await codeOf(ada.get(`${path}/layout?at=${lastEvent + 2}`))).toBe('invalid-request')
})

const READS = ROUTES.filter(
  ({ method, path }) => method === 'GET' && /^\/v1\/matches\/\{id\}(?!\/(socket|advice))/.test(path),
)

test('as a spectator, a seat and an organiser get from each route just what a stranger does', async () => {
  const [club, ada, bo] = [await signUp('Club'), await signUp('Ada'), await signUp('Bo')]
  const { id, path, match } = await create(club, { game: 'kings-corners', organise: true, players: [ada.id, bo.id] })
  async function compare() {
    for (const route of READS) {
      for (const accept of ['application/json', 'text/plain']) {
        const url = route.path.replace('{id}', id)
        const { status, text } = await nobody.get(`${url}?invite=${match.watch.code}`, { accept })
        for (const caller of [club, ada])
          expect(await caller.get(`${url}?as=spectator`, { accept }), url).toMatchObject({ status, text })
      }
    }
  }
  await compare()
  for (const player of [ada, bo]) await ok(player.post(`${path}/join`))
  await ok(bo.post(`${path}/messages`, { text: 'Between us' }))
  await compare()
  expect(await codeOf(ada.get(`${path}/advice?as=spectator`))).toBe('not-seated')
  expect(await codeOf((await signUp('Cy')).get(`${path}?as=spectator`))).toBe('not-found')
  await ok(ada.post(`${path}/resign`))
  await compare()
})

test('as a spectator, a socket and a wait give no card, and one’s own turn ends no wait', async () => {
  const { ada, bo, id, path, match } = await seated({ ...FIXED_DEAL, visibility: 'public' })
  const socket = await connect(ada, `${path}/socket?as=spectator`)
  const events = ada.get(`${path}/events?as=spectator&after=${match.lastEvent}&wait=30`)
  const over = ada.get(`${path}?as=spectator&wait=30`)
  await listening(id, 3)
  await ok(ada.post(`${path}/moves`, 'end'))
  expect((await ok(events)).items).toEqual((await allEvents(nobody, path)).slice(match.lastEvent))
  await ok(bo.post(`${path}/resign`))
  expect(await ok(over)).toMatchObject({ status: 'finished', you: null, invite: null, watch: null })
  await socket.received(await allEvents(nobody, path))
})

test('a slip in `as` is refused, and plays nothing', async () => {
  const { ada, path, match } = await seated()
  for (const query of ['as=spectater', 'as=', 'as', 'as=spectator&as=me', 'AS=watcher']) {
    const { status, body } = await ada.get(`${path}?${query}`)
    expect([status, body.errors?.[0].pointer], query).toEqual([422, '/as'])
  }
  expect((await ok(ada.get(`${path}?As=spectator`))).you).toBeNull()
  expect((await ada.post(`${path}/moves?as=spectator`, 'end')).status).toBe(422)
  expect((await ok(ada.get(path))).version).toBe(match.version)
})
