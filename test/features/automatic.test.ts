import { expect, test } from 'vitest'
import { DAY, HOUR, isoTime, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { codeOf, nobody, ok, pause, signUp } from '../worker/support/api.ts'
import { allEvents, FIXED_DEAL, seated } from '../worker/support/matches.ts'
import { passTime, START, stopTheClock } from '../worker/support/objects.ts'
import { newReceiver } from '../worker/support/receiver.ts'

stopTheClock()

// Long enough for a match to have told the inboxes, which it does by a real timer.
const INBOX_DELAY = 500

/** Bo's first turn has no move but `end`. His second has another, if Ada has played 7H on N. */
async function withBo(settings) {
  const table = await seated({ ...FIXED_DEAL, visibility: 'public' })
  await ok(table.bo.patch(`${table.path}/seat`, settings))
  return table
}

async function movers(viewer, path) {
  const moves = (await allEvents(viewer, path)).filter(({ type }) => type === 'move.made')
  return moves.map(({ seat, data }) => `${seat} ${data.by}`)
}

/** Gives the numbers of the player's own turns that their webhook was told of. */
async function listen(player, id) {
  const receiver = newReceiver()
  await ok(player.post('/v1/webhooks', { url: receiver.url, events: ['turn.started'], match: id }))
  return async () => {
    await passTime(MINUTE, [id])
    const sent = (await receiver.requests()).map(({ body }) => JSON.parse(body).data)
    return sent.filter(({ seat, event }) => event.seat === seat).map(({ event }) => event.data.number)
  }
}

const waitingTurns = async (player) => (await ok(player.get('/v1/me/matches?turn=mine'))).items

test('a turn with nothing to play waits for its player by default', async () => {
  const { ada, bo, id, path } = await seated()
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(HOUR, [id])
  const { you } = await ok(bo.get(path))
  expect(you).toMatchObject({ autoForced: false, autopilot: null, legalMoves: [{ notation: 'end' }] })
})

test('autoForced ends a turn with nothing to play, and leaves a turn with a choice alone', async () => {
  const { ada, bo, id, path } = await withBo({ autoForced: true })
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(0, [id])
  await ok(ada.post(`${path}/moves`, 'play 7H N, end'))
  await passTime(HOUR, [id])
  expect(await movers(bo, path)).toEqual(['0 player', '1 forced', '0 player', '0 player'])
  expect((await ok(bo.get(path))).turn).toMatchObject({ seat: 1, number: 4 })
})

test('autoForced does not end a turn whose choices the player has used up', async () => {
  const { ada, bo, id, path } = await withBo({ autoForced: true })
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(0, [id])
  await ok(ada.post(`${path}/moves`, 'play 7H N, end'))
  await ok(bo.post(`${path}/moves`, 'play 6S N'))
  await passTime(HOUR, [id])
  expect(await ok(bo.get(path))).toMatchObject({ turn: { number: 4 }, you: { legalMoves: [{ notation: 'end' }] } })
})

test('others see a forced move as the player’s own until the match is over', async () => {
  const { ada, id, path } = await withBo({ autoForced: true })
  const receiver = newReceiver()
  await ok(ada.post('/v1/webhooks', { url: receiver.url, match: id, events: ['move.made'] }))
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(0, [id])
  for (const viewer of [ada, nobody]) expect(await movers(viewer, path)).toEqual(['0 player', '1 player'])
  expect(JSON.stringify([await allEvents(ada, path), await receiver.received(2)])).not.toMatch(/"forced/)
  await ok(ada.post(`${path}/resign`))
  for (const viewer of [ada, nobody]) expect(await movers(viewer, path)).toEqual(['0 player', '1 forced'])
})

test('nobody is called to a forced turn, by wait, inbox or webhook', async () => {
  const { ada, bo, id, path } = await withBo({ autoForced: true })
  const heard = await listen(bo, id)
  const waiting = ok(bo.get(`${path}?wait=30`))
  await ok(ada.post(`${path}/moves`, 'end'))
  await pause(INBOX_DELAY)
  expect(await waitingTurns(bo)).toEqual([])
  await passTime(0, [id])
  await ok(ada.post(`${path}/moves`, 'play 7H N, end'))
  expect((await waiting).turn).toMatchObject({ seat: 1, number: 4 })
  expect(await heard()).toEqual([4])
  expect(await waitingTurns(bo)).toMatchObject([{ id }])
})

test.each([{ autoForced: true }, { autopilot: 'standard' }])(
  'setting %o alters nothing that others see, not even an ETag',
  async (settings) => {
    const { ada, bo, id, path } = await withBo({})
    const look = async (viewer) => {
      const { body, headers } = await viewer.get(path)
      return { body, etag: headers.get('etag') }
    }
    const seen = async () => {
      await passTime(MINUTE, [id])
      return [await look(ada), await look(nobody), await allEvents(ada, path), await ok(ada.get('/v1/me/matches'))]
    }
    const [before, own] = [await seen(), await look(bo)]
    expect((await ok(bo.patch(`${path}/seat`, settings))).you).toMatchObject(settings)
    expect(await seen()).toEqual(before)
    expect((await look(bo)).etag).not.toBe(own.etag)
  },
)

test('a change to one setting keeps the other', async () => {
  const { bo, path } = await withBo({ autoForced: true })
  const set = async (settings) => (await ok(bo.patch(`${path}/seat`, settings))).you
  expect(await set({ autopilot: 'random' })).toMatchObject({ autoForced: true, autopilot: 'random' })
  expect(await set({ autoForced: false })).toMatchObject({ autoForced: false, autopilot: 'random' })
})

test('settings take a seat and a known bot level', async () => {
  const { bo, path } = await withBo({})
  expect(await codeOf((await signUp('Cy')).patch(`${path}/seat`, { autoForced: true }))).toBe('not-seated')
  expect((await bo.patch(`${path}/seat`, { autopilot: 'genius' })).body.errors).toMatchObject([
    { pointer: '/autopilot' },
  ])
})

test('autopilot plays the seat, calling nobody, until it is set back to null', async () => {
  const { ada, bo, id, path } = await withBo({ autopilot: 'standard' })
  const heard = await listen(bo, id)
  await ok(ada.post(`${path}/moves`, 'end'))
  await pause(INBOX_DELAY)
  expect(await waitingTurns(bo)).toEqual([])
  await passTime(0, [id])
  await ok(bo.patch(`${path}/seat`, { autopilot: null }))
  await ok(ada.post(`${path}/moves`, 'end'))
  expect(await heard()).toEqual([4])
  expect(await movers(ada, path)).toEqual(['0 player', '1 autopilot', '0 player'])
})

test('autopilot switched on in the middle of a turn finishes it', async () => {
  const { ada, id, path } = await seated()
  await ok(ada.post(`${path}/moves`, 'play 7H N'))
  await ok(ada.patch(`${path}/seat`, { autopilot: 'standard' }))
  await passTime(0, [id])
  expect(new Set(await movers(ada, path))).toEqual(new Set(['0 player', '0 autopilot']))
  expect((await ok(ada.get(path))).result.winners).toEqual([0])
})

test('a player who takes a waiting turn back from autopilot is called to it, once', async () => {
  const { ada, bo, id, path } = await withBo({ autopilot: 'standard' })
  const heard = await listen(bo, id)
  await ok(ada.post(`${path}/moves`, 'end'))
  const match = await ok(bo.patch(`${path}/seat`, { autopilot: null }))
  expect(match).toMatchObject({
    turn: { seat: 1, number: 2, deadline: isoTime(START + 3 * DAY) },
    you: { legalMoves: [{ notation: 'end' }] },
  })
  await ok(bo.patch(`${path}/seat`, { autopilot: null }))
  expect(await heard()).toEqual([2])
  expect(await waitingTurns(bo)).toMatchObject([{ id }])
})

test('a match with every seat on autopilot plays itself out, with no timeouts', async () => {
  const { ada, id, path, players } = await seated({
    game: 'kings-corners',
    options: { maxDeals: 3 },
    practice: { seed: 'autopilot' },
  })
  for (const player of players) await ok(player.patch(`${path}/seat`, { autopilot: 'standard' }))
  await passTime(10 * SECOND, [id])
  const { result, moves } = await ok(ada.get(`${path}/record`))
  expect(result.reason).toBe('played-out')
  expect(new Set(moves.map(({ by }) => by))).toEqual(new Set(['autopilot']))
})
