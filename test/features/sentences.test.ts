import { expect, test } from 'vitest'
import { ok, signUp } from '../worker/support/api.ts'
import { allEvents, create, FIXED_DEAL, seated } from '../worker/support/matches.ts'

const fenced = (words) => `\u2068${words}\u2069`
const drawing = async (player, path) => (await player.get(path, { accept: 'text/plain' })).text
const textsOf = async (player, path) => (await allEvents(player, path)).map(({ text }) => text)

test('sentences, refusals and the drawing count seats from 1, and fields from 0', async () => {
  const [ada, twin] = [await signUp('Ada'), await signUp('Ada')]
  const { path, invite } = await create(ada, { game: 'kings-corners', seats: 3 })
  expect((await ok(twin.post(`${path}/join`, { invite }))).you.seat).toBe(1)
  expect((await textsOf(ada, path)).at(-1)).toBe('Ada (seat 2) took seat 2.')
  expect(await drawing(ada, path)).toContain('  Seat 1  Ada (you)\n  Seat 2  Ada\n  Seat 3  open\n')
  expect((await twin.post(`${path}/start`, {})).body.detail).toBe('Only the host, in seat 1, can start the match.')
  expect((await ada.post(`${path}/start`, {})).body.detail).toMatch(/^Seat 3 is open/)
  await ok(ada.delete(`${path}/seats/1`))
  expect((await allEvents(ada, path)).at(-1)).toMatchObject({ seat: 1, text: 'Seat 2 was freed.' })
})

test('right-to-left names, titles and chat are fenced off in every sentence, and data is as it was written', async () => {
  const { ada, bo, path } = await seated({ ...FIXED_DEAL, title: 'יום א' }, [await signUp('שלום')])
  await ok(ada.post(`${path}/messages`, { text: 'good luck!' }))
  const { events } = await ok(bo.post(`${path}/messages`, { text: 'شكرا!' }))
  expect(events).toMatchObject([{ text: `Bo wrote: ${fenced('شكرا!')}`, data: { text: 'شكرا!' } }])
  const texts = await textsOf(bo, path)
  expect(texts).toContain(`${fenced('שלום')} wrote: good luck!`)
  expect((await bo.post(`${path}/moves`, 'end')).body.detail).toBe(`It is ${fenced('שלום')}’s turn.`)
  const all = [...texts, await drawing(bo, path)].join('\n')
  expect(all).toContain('יום א')
  expect(all.replace(/\u2068[^\u2069]*\u2069/g, '')).not.toMatch(/[\u0590-\u08ff]/)
})

test('someone who declines is fenced off too, though they have no seat', async () => {
  const [ada, other] = [await signUp(), await signUp('שלום')]
  const { path } = await create(ada, { game: 'kings-corners', players: [other.id] })
  await ok(other.post(`${path}/leave`))
  expect((await textsOf(ada, path)).slice(-2)).toEqual([
    `${fenced('שלום')} declined seat 2.`,
    `${fenced('שלום')} declined, so the match was cancelled.`,
  ])
})

test('a match of one deal is drawn with no target', async () => {
  const { ada, path } = await seated()
  const drawn = await drawing(ada, path)
  expect(drawn).toContain('The match is one deal; the lowest score wins.')
  expect(drawn).not.toContain('25 points')
})
