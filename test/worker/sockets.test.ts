import { expect, test } from 'vitest'
import { MINUTE } from '../../src/protocol/durations.ts'
import { clientFor, codeOf, eventually, nobody, ok, signUp } from './support/api.ts'
import { failCalls } from './support/faults.ts'
import { allEvents, FIXED_DEAL, playTurn, seated, WINNING_TURN } from './support/matches.ts'
import { evict, inside, passTime, stopTheClock } from './support/objects.ts'
import { askForSocket, connect, listening } from './support/sockets.ts'

stopTheClock()

test('a socket gets the backlog and then each new event, just as its owner may list them', async () => {
  const { ada, bo, path } = await seated({ ...FIXED_DEAL, visibility: 'public' })
  const viewers = [ada, bo, nobody]
  const sockets = await Promise.all(viewers.map((viewer) => connect(viewer, `${path}/socket`)))
  await ok(ada.post(`${path}/moves`, 'end'))
  await ok(bo.post(`${path}/messages`, { text: 'Bad luck' }))
  for (const [index, viewer] of viewers.entries()) await sockets[index].received(await allEvents(viewer, path))
  expect(sockets.map(({ frames }) => /"5S"/.test(frames.join()))).toEqual([true, false, false])
  expect(sockets.map(({ frames }) => /Bad luck/.test(frames.join()))).toEqual([true, true, false])
})

test('a socket starts after the event that it names, even in the middle of a change', async () => {
  const { ada, path } = await seated()
  const socket = await connect(ada, `${path}/socket?after=3`)
  await socket.received((await allEvents(ada, path)).slice(3))
})

test('a backlog longer than a page comes whole, up to the last event of a finished match', async () => {
  const { ada, path } = await seated()
  for (let count = 0; count < 210; count++) await ok(ada.post(`${path}/messages`, { text: `Hello ${count}` }))
  const socket = await connect(ada, `${path}/socket`)
  await ok(ada.post(`${path}/moves`, WINNING_TURN))
  await socket.received(await allEvents(ada, path))
  expect(socket.events().at(-1).type).toBe('match.finished')
})

test('a browser gives its token as a subprotocol, which is not echoed', async () => {
  const { ada, path } = await seated()
  const offering = (token) => ({ 'sec-websocket-protocol': `postcard.v1, bearer.${token}` })
  const socket = await connect(nobody, `${path}/socket`, offering(ada.token))
  expect(socket.headers.get('sec-websocket-protocol')).toBe('postcard.v1')
  await socket.received(await allEvents(ada, path))
  expect(await codeOf(askForSocket(nobody, `${path}/socket`, offering('pc_wrong')))).toBe('unauthenticated')
})

test('a request that is no upgrade is refused, and told why', async () => {
  const { ada, path } = await seated()
  const { status, body } = await ada.get(`${path}/socket`)
  expect([Math.floor(status / 100), body.detail]).toEqual([4, expect.stringMatching(/websocket/i)])
})

test('a ping is answered by the platform, and a socket outlasts its object’s sleep', async () => {
  const { ada, bo, id, path } = await seated()
  const socket = await connect(bo, `${path}/socket`)
  await passTime(MINUTE, [id])
  await evict(id)
  socket.send('ping')
  await eventually(() => expect(socket.frames.at(-1)).toBe('pong'))
  const answeredAt = await inside(id, (state) => state.getWebSocketAutoResponseTimestamp(state.getWebSockets()[0]))
  expect(answeredAt).not.toBeNull()
  await evict(id)
  await ok(ada.post(`${path}/moves`, 'end'))
  await socket.received(await allEvents(bo, path))
})

test('a socket that drops and resumes while play goes on misses no event and repeats none', async () => {
  const table = await seated({ game: 'kings-corners', practice: { seed: 'resume' } })
  const { bo, path } = table
  const seen = []
  const resume = () => connect(bo, `${path}/socket?after=${seen.at(-1)?.seq ?? 0}`)
  for (let round = 0; round < 3; round++) {
    const [socket] = await Promise.all([resume(), playTurn(table)])
    await eventually(() => expect(socket.frames).not.toEqual([]))
    socket.close()
    // The last frame is lost on the way.
    seen.push(...socket.events().slice(0, -1))
    await playTurn(table)
  }
  const last = await resume()
  const all = await allEvents(bo, path)
  await eventually(() => expect([...seen, ...last.events()]).toEqual(all))
})

async function onTwoDevices() {
  const table = await seated()
  const phone = await ok(table.bo.post('/v1/me/tokens', { name: 'Phone', scope: 'read' }))
  const lost = await connect(clientFor(phone.token), `${table.path}/socket`)
  const kept = await connect(table.bo, `${table.path}/socket`)
  const before = await allEvents(table.bo, table.path)
  await lost.received(before)
  return { ...table, phone, lost, kept, before }
}

test('a revoked token’s socket gets no more, and the player’s other sockets go on', async () => {
  const { ada, bo, path, phone, lost, kept, before } = await onTwoDevices()
  await ok(bo.delete(`/v1/me/tokens/${phone.id}`))
  await ok(ada.post(`${path}/moves`, 'end'))
  await kept.received(await allEvents(bo, path))
  await lost.closed()
  expect(lost.events()).toEqual(before)
})

test('a token that has just been revoked cannot open a new socket', async () => {
  const { bo, path, phone } = await onTwoDevices()
  await ok(bo.delete(`/v1/me/tokens/${phone.id}`))
  expect(await codeOf(askForSocket(phone, `${path}/socket`))).toBe('unauthenticated')
})

test('a socket that its token’s player cannot note is refused, and is not left open', async () => {
  const { ada, id, path } = await seated()
  failCalls('PlayerObject', 'noteSocket')
  expect(await codeOf(askForSocket(ada, `${path}/socket`))).toBe('unavailable')
  await listening(id, 0)
})

test('a revocation that cannot reach the match at first still closes the socket', async () => {
  const { bo, phone, lost } = await onTwoDevices()
  const mend = failCalls('MatchObject', 'revokeToken')
  await bo.delete(`/v1/me/tokens/${phone.id}`)
  mend()
  await evict(bo.id)
  await passTime(MINUTE, [bo.id])
  await lost.closed()
})

test.each(['private', 'public'])('who left a %s match sees nothing of the next holder’s hand', async (visibility) => {
  const { ada, bo, path, invite } = await seated({ ...FIXED_DEAL, autoStart: false, visibility })
  const old = await connect(bo, `${path}/socket`)
  await ok(bo.post(`${path}/leave`))
  const asGuest = await connect(bo, `${path}/socket?invite=${invite}`)
  const cy = await signUp('Cy')
  await ok(cy.post(`${path}/join`, { invite }))
  const holder = await connect(cy, `${path}/socket`)
  await ok(ada.post(`${path}/start`))
  await holder.received(await allEvents(cy, path))
  await eventually(() => expect(asGuest.events()).toHaveLength(holder.events().length))
  await old.closed()
  expect([holder, old, asGuest].map(({ frames }) => /\b(2D|9D|QC)\b/.test(frames.join()))).toEqual([true, false, false])
})
