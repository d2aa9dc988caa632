import { expect, test } from 'vitest'
import { MINUTE } from '../../src/protocol/durations.ts'
import { codeOf, ok, signUp } from '../worker/support/api.ts'
import { create, FIXED_DEAL, seated } from '../worker/support/matches.ts'
import { passTime, stopTheClock } from '../worker/support/objects.ts'

stopTheClock()

async function inbox(player, tables, query = '') {
  await passTime(
    MINUTE,
    tables.map(({ id }) => id),
  )
  return (await ok(player.get(`/v1/me/matches?${query}`))).items
}

test('`needs` follows a match from its full table, through its turns, to the offer of a rematch', async () => {
  const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
  const table = await create(ada, { ...FIXED_DEAL, autoStart: false })
  const needs = async (match) => [(await inbox(ada, [match]))[0].needs, (await inbox(bo, [match]))[0]?.needs]
  expect(await needs(table)).toEqual([null, undefined])
  await ok(bo.post(`${table.path}/join`, { invite: table.invite }))
  expect(await needs(table)).toEqual(['start', null])
  await ok(ada.post(`${table.path}/start`))
  expect(await needs(table)).toEqual(['move', null])
  await ok(ada.post(`${table.path}/resign`))
  expect(await needs(table)).toEqual([null, null])
  expect(await needs(await ok(ada.post(`${table.path}/rematch`)))).toEqual([null, 'accept'])
})

test('chat is unread until `readThrough` reaches it, which only rises, and which nobody else learns of', async () => {
  const table = await seated()
  const { ada, bo, path } = table
  const say = async () => (await ok(bo.post(`${path}/messages`, { text: 'Hello' }))).events[0].seq
  const read = async (readThrough) => (await ok(ada.patch(`${path}/seat`, { readThrough }))).you.readThrough
  const unread = async () => (await inbox(ada, [table]))[0].unread
  const [first, second] = [await say(), await say()]
  const seenByBo = async () => [await inbox(bo, [table]), await ok(bo.get(path))]
  const before = await seenByBo()
  expect(before[0][0].unread).toBe(false)
  expect([await unread(), await read(first), await unread()]).toEqual([true, first, true])
  expect([await read(second), await unread(), await read(first), await unread()]).toEqual([
    second,
    false,
    second,
    false,
  ])
  expect(await seenByBo()).toEqual(before)

  expect(await read(second + 1000)).toBe(second)
  await say()
  expect(await unread()).toBe(true)
  expect(await codeOf(ada.patch(`${path}/seat`, { readThrough: -1 }))).toBe('invalid-request')
})

test('the inbox is narrowed to a game, and to an opponent', async () => {
  const [ada, bo, cy] = [await signUp('Ada'), await signUp('Bo'), await signUp('Cy')]
  const tables = [
    await seated(FIXED_DEAL, [ada, bo]),
    await seated({ game: 'royal-towers' }, [bo, ada]),
    await seated({ ...FIXED_DEAL, title: `"player":"${bo.id}"` }, [ada, cy]),
  ]
  await ok(ada.post(`${tables[1].path}/resign`))
  const found = async (query) =>
    (await inbox(ada, tables, query)).map(({ id }) => tables.findIndex((table) => table.id === id)).sort()
  expect(await found('game=kings-corners')).toEqual([0, 2])
  expect(await found(`opponent=${bo.id}`)).toEqual([0, 1])
  expect(await found(`opponent=${bo.id}&game=royal-towers&since=0`)).toEqual([1])
  for (const nobody of [ada.id, bo.id.slice(0, 10), '']) expect(await found(`opponent=${nobody}`)).toEqual([])
  expect((await ada.get('/v1/me/matches?game=snap')).body.errors[0].pointer).toBe('/game')
})
