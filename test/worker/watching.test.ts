import { expect, test } from 'vitest'
import { withoutIds } from '../support/without-ids.ts'
import { nobody, ok } from './support/api.ts'
import { allEvents, FIXED_DEAL, seated, WINNING_TURN } from './support/matches.ts'
import { evict } from './support/objects.ts'
import { listening } from './support/sockets.ts'

test('everyone gets every event, but only a seat sees its own cards', async () => {
  const { ada, bo, path } = await seated({ ...FIXED_DEAL, visibility: 'public' })
  await ok(ada.post(`${path}/moves`, 'end'))
  const drawn = async (viewer) =>
    (await allEvents(viewer, path)).filter(({ type }) => type === 'cards.drawn').map(({ data }) => data.cards)
  expect(await drawn(ada)).toEqual([['3C', '7H', 'KS'], null, ['5S']])
  expect(await drawn(bo)).toEqual([null, ['QC', '2D', '9D'], null])
  expect(await drawn(nobody)).toEqual([null, null, null])
  expect((await allEvents(bo, path)).at(-2).text).toBe('Ada got 1 card.')
})

test('events come a page at a time, even from the middle of a change', async () => {
  const { ada, path } = await seated()
  const all = await allEvents(ada, path)
  expect(await ok(ada.get(`${path}/events?after=2&limit=2`))).toEqual({ items: all.slice(2, 4), next: '4' })
  expect(await ok(ada.get(`${path}/events?after=2&cursor=4`))).toEqual({ items: all.slice(4), next: null })
  expect(await ok(ada.get(`${path}/events?after=999`))).toEqual({ items: [], next: null })
})

test('the ETag changes with what the caller sees, and is compared weakly', async () => {
  const { ada, bo, path } = await seated()
  const { headers } = await ada.get(path)
  expect([headers.get('cache-control'), headers.get('vary')]).toEqual(['private, no-cache', 'Authorization, Accept'])
  const condition = { 'if-none-match': `"other", W/${headers.get('etag')}` }
  const unchanged = await ada.get(path, condition)
  expect([unchanged.status, unchanged.headers.get('etag')]).toEqual([304, headers.get('etag')])
  expect((await bo.get(path, condition)).status).toBe(200)
  await ok(ada.post(`${path}/moves`, 'play 7H N'))
  expect((await ada.get(path, condition)).status).toBe(200)
})

test('a match comes drawn as text to those who prefer it', async () => {
  const { ada, bo, path } = await seated()
  const plain = { accept: 'text/plain' }
  expect((await ada.get(path, plain)).text).toMatch(/Your turn[\s\S]*play 7H N[\s\S]*end \*/)
  expect(withoutIds((await bo.get(path, plain)).text)).not.toMatch(/\b(7H|KS|3C)\b/)
  expect((await ada.get(path, { accept: 'application/json, text/plain, */*' })).body.game).toBe('kings-corners')
  expect((await ada.post(`${path}/moves`, WINNING_TURN, plain)).text).toMatch(/^Ada played 7H on N\.[\s\S]*Ada won\./)
})

test('a wait on the match outlasts a half-played turn and a sleeping object, and ends with the caller’s turn', async () => {
  const { ada, bo, id, path } = await seated()
  const waiting = bo.get(`${path}?wait=30`)
  await listening(id, 1)
  await ok(ada.post(`${path}/moves`, 'play 7H N'))
  await evict(id)
  await ok(ada.post(`${path}/moves`, 'end'))
  expect((await ok(waiting)).turn.seat).toBe(1)
  await listening(id, 0)
})

test('a wait on events ends with the next one, and any wait ends with the match', async () => {
  const { ada, bo, id, path, match } = await seated()
  const [events, turn] = [bo.get(`${path}/events?after=${match.lastEvent}&wait=30`), bo.get(`${path}?wait=30`)]
  await listening(id, 2)
  await ok(ada.post(`${path}/moves`, 'play 7H N'))
  expect((await ok(events)).items).toMatchObject([{ seq: match.lastEvent + 1, type: 'move.made' }])
  await ok(ada.post(`${path}/resign`))
  expect((await ok(turn)).status).toBe('finished')
  expect((await ok(bo.get(`${path}/events?after=999&wait=60`))).items).toEqual([])
})

test('a wait whose time is up answers 200, and leaves no socket behind', async () => {
  const { bo, id, path } = await seated()
  expect((await ok(bo.get(`${path}?wait=1`))).turn.seat).toBe(0)
  await listening(id, 0)
})
