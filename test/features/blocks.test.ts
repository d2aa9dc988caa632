import { expect, test } from 'vitest'
import { HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { codeOf, nobody, ok, signUp } from '../worker/support/api.ts'
import { allEvents, create, FIXED_DEAL, seated, WINNING_TURN } from '../worker/support/matches.ts'
import { inside, passTime, stopTheClock } from '../worker/support/objects.ts'
import { subscribed } from '../worker/support/push.ts'
import { newReceiver } from '../worker/support/receiver.ts'
import { connect } from '../worker/support/sockets.ts'

stopTheClock()

const block = (player, other) => ok(player.put(`/v1/me/blocks/${other.id}`))
const unblock = (player, other) => ok(player.delete(`/v1/me/blocks/${other.id}`))
const say = (player, { path }, text) => ok(player.post(`${path}/messages`, { text }))
const chatOf = async (player, { path }) =>
  (await allEvents(player, path)).filter(({ type }) => type === 'message.posted').map(({ data }) => data.text)
const itemOf = async (player, { id }) => (await ok(player.get('/v1/me/matches'))).items.find((item) => item.id === id)

const STAGES = {
  waiting: () => seated({ ...FIXED_DEAL, autoStart: false }),
  running: () => seated(),
  async finished() {
    const table = await seated()
    await ok(table.ada.post(`${table.path}/moves`, WINNING_TURN))
    return table
  },
  async cancelled() {
    const table = await STAGES.waiting()
    await ok(table.ada.post(`${table.path}/cancel`))
    return table
  },
}
const WAYS = {
  block: ({ ada, bo }, on) => (on ? block : unblock)(bo, ada),
  mute: ({ bo, path }, muted) => ok(bo.patch(`${path}/seat`, { muted })),
}

test.each([...Object.keys(STAGES).map((stage) => ['block', stage]), ['mute', 'running']])(
  'a %s silences a %s match’s chat, earlier and later, in every channel, until it is lifted',
  async (way, stage) => {
    const table = await STAGES[stage]()
    const { ada, bo, id, path } = table
    const settle = () => passTime(MINUTE, [id, ada.id, bo.id])
    await say(ada, table, 'Earlier')
    await settle()
    expect(await itemOf(bo, table)).toMatchObject({ unread: true })
    const [phone, receiver] = [await subscribed(bo), newReceiver()]
    for (const match of [id, null])
      await ok(bo.post('/v1/webhooks', { url: receiver.url, match, events: ['message.posted'] }))
    const before = [await ok(ada.get(path)), await itemOf(ada, table)]

    await WAYS[way](table, true)
    expect(await chatOf(bo, table)).toEqual([null])
    await settle()
    expect([await ok(ada.get(path)), await itemOf(ada, table)], 'the other is not told').toEqual(before)
    const item = await itemOf(bo, table)
    expect(item).toMatchObject({ unread: false, lastMessage: null })

    const socket = await connect(bo, `${path}/socket?after=${item.lastEvent}`)
    await say(ada, table, 'Later')
    await settle()
    await socket.received([expect.objectContaining({ data: { text: null }, text: 'Ada wrote a message.' })])
    expect((await bo.get(path, { accept: 'text/plain' })).text).not.toMatch(/Earlier|Later/)
    expect([await itemOf(bo, table), await phone.pushes(), await receiver.requests()]).toEqual([item, [], []])
    await say(bo, table, 'Mine')
    expect(await chatOf(bo, table)).toEqual([null, null, 'Mine'])

    await WAYS[way](table, false)
    expect(await chatOf(bo, table)).toEqual(['Earlier', 'Later', 'Mine'])
  },
)

test('a block holds in another’s match that both join later, and silences nobody else', async () => {
  const [ada, bo, cy] = [await signUp('Ada'), await signUp('Bo'), await signUp('Cy')]
  await block(bo, cy)
  const table = await seated({ game: 'kings-corners', seats: 3 }, [ada, bo, cy])
  await say(cy, table, 'From Cy')
  await say(ada, table, 'From Ada')
  expect([await chatOf(bo, table), await chatOf(ada, table)]).toEqual([
    [null, 'From Ada'],
    ['From Cy', 'From Ada'],
  ])
})

test('a block takes back a push of chat that quiet hours were holding', async () => {
  const table = await seated()
  const { ada, bo, id } = table
  await ok(bo.patch('/v1/me/notifications', { quietHours: { from: '11:00', to: '13:00' } }))
  const phone = await subscribed(bo)
  await say(ada, table, 'Held')
  await passTime(MINUTE, [id, bo.id])
  await block(bo, ada)
  await passTime(2 * HOUR, [id, bo.id])
  expect(await phone.pushes()).toEqual([])
})

test.each([0, MINUTE])('a block declines the invitations of %i ms ago, and stops new ones both ways', async (age) => {
  const [ada, bo, cy] = [await signUp('Ada'), await signUp('Bo'), await signUp('Cy')]
  const challenge = (host, { id }) => host.post('/v1/matches', { game: 'kings-corners', players: [id] })
  const [blocked, other] = [await ok(challenge(ada, bo)), await ok(challenge(cy, bo))]
  if (age) await passTime(age, [blocked.id, other.id])
  await block(bo, ada)
  expect(await ok(ada.get(`/v1/matches/${blocked.id}`))).toMatchObject({
    status: 'cancelled',
    cancelReason: 'declined',
  })
  expect((await ok(cy.get(`/v1/matches/${other.id}`))).status).toBe('waiting')
  const adas = await create(ada)
  const tries = [challenge(ada, bo), challenge(bo, ada), bo.post(`${adas.path}/join`, { invite: adas.invite })]
  expect(await Promise.all(tries.map(codeOf))).toEqual(tries.map(() => 'not-invitable'))
})

test.each(['private', 'public'])('a blocked player cannot join the blocker’s %s match', async (visibility) => {
  const [ada, bo, cy] = [await signUp('Ada'), await signUp('Bo'), await signUp('Cy')]
  await block(bo, ada)
  const { path, invite } = await create(bo, { game: 'kings-corners', visibility })
  const join = (player) => codeOf(player.post(`${path}/join`, { invite }))
  expect([await join(ada), await join(cy)]).toEqual(['not-invitable', 200])
})

test('neither sees the other’s tables in the lobby, whether they were opened before the block or after', async () => {
  const [ada, bo, cy] = [await signUp('Ada'), await signUp('Bo'), await signUp('Cy')]
  const ids = []
  const open = async (host, more) =>
    ids.push((await create(host, { game: 'royal-towers', visibility: 'public', title: host.name, ...more })).id)
  const lobby = async (viewer) => {
    await passTime(MINUTE, ids)
    const { items } = await ok(viewer.get('/v1/matches'))
    return items
      .map(({ title }) => title)
      .sort()
      .join()
  }
  for (const host of [ada, bo, cy]) await open(host)
  expect(await lobby(bo)).toBe('Ada,Bo,Cy')
  await block(bo, ada)
  for (const host of [ada, bo]) await open(host, { organise: true })
  expect([await lobby(ada), await lobby(bo)]).toEqual(['Ada,Ada,Cy', 'Bo,Bo,Cy'])
  expect([await lobby(cy), await lobby(nobody)]).toEqual(['Ada,Ada,Bo,Bo,Cy', 'Ada,Ada,Bo,Bo,Cy'])
  await unblock(bo, ada)
  expect(await lobby(ada)).toBe('Ada,Ada,Bo,Bo,Cy')
})

test('a seat that has changed hands is not freed, and the player whose seat is freed is told why they cannot look', async () => {
  const { ada, bo, path, invite } = await seated({ ...FIXED_DEAL, autoStart: false })
  const cy = await signUp('Cy')
  await ok(bo.post(`${path}/leave`))
  const { version } = await ok(cy.post(`${path}/join`, { invite }))
  expect((await ada.delete(`${path}/seats/1?player=${bo.id}`)).body).toMatchObject({ code: 'stale-version', version })
  for (let repeat = 0; repeat < 2; repeat++)
    expect((await ok(ada.delete(`${path}/seats/1?player=${cy.id}`))).seats[1].kind).toBe('open')
  expect((await cy.get(path)).body).toMatchObject({ code: 'not-found', detail: expect.stringContaining('was freed') })
})

test('the chat of someone who is blocked does not become unread when they delete their account', async () => {
  const table = await seated()
  const { ada, bo, id } = table
  await block(bo, ada)
  await say(ada, table, 'Goodbye')
  await ok(ada.delete('/v1/me'))
  await passTime(MINUTE, [id, ada.id, bo.id])
  expect(await itemOf(bo, table)).toMatchObject({ status: 'finished', unread: false, lastMessage: null })
  expect(await chatOf(bo, table)).not.toContain('Goodbye')
})

test('a player blocks 500 at most, and an unblocking frees a place', async () => {
  const [ada, bo, cy, di] = await Promise.all(['Ada', 'Bo', 'Cy', 'Di'].map(signUp))
  await block(ada, bo)
  await inside(ada.id, ({ storage }) => {
    for (let count = 0; count < 498; count++)
      storage.sql.exec("INSERT INTO blocks (player, name, at) VALUES (?, 'Ed', 0)", `p_${count}`)
  })
  await block(ada, cy)
  expect((await ada.put(`/v1/me/blocks/${di.id}`)).body).toMatchObject({ code: 'limit-reached', limit: 500 })
  await block(ada, cy)
  await unblock(ada, bo)
  await block(ada, di)
})
