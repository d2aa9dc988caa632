import { expect, test } from 'vitest'
import { namesOf } from '../../src/protocol/wording.ts'
import { codeOf, nobody, ok, signUp } from './support/api.ts'
import { allEvents, create, FIXED_DEAL, seated } from './support/matches.ts'

test.each(['expectedversion', 'expected_version', 'Expected-Version', 'EXPECTED_VERSION'])(
  '?%s= guards a move as expectedVersion does',
  async (name) => {
    const { ada, path, match } = await seated()
    expect(await codeOf(ada.post(`${path}/moves?${name}=99`, 'end'))).toBe('stale-version')
    expect(await codeOf(ada.post(`${path}/moves?${name}=99&expectedVersion=${match.version}`, 'end'))).toBe(
      'invalid-request',
    )
    await ok(ada.post(`${path}/moves?${name}=${match.version}&unknown=1`, 'end'))
  },
)

test.each([
  ['a space after it', (code) => `${code} `],
  ['a new line and a zero-width space', (code) => `\u200b${code}\r\n`],
  ['capitals', (code) => code.toUpperCase()],
  ['quotes and a full stop', (code) => `“${code}”.`],
  ['the line that the drawing has', (code) => `Invite code ${code}`],
  ['the whole link, as mail brackets it', (_, url) => `<${url}>`],
])('an invite pasted with %s shows the match and takes a seat', async (_, paste) => {
  const [ada, bo] = [await signUp(), await signUp('Bo')]
  const { path, match } = await create(ada)
  const invite = paste(match.invite.code, match.invite.url)
  await ok(nobody.get(`${path}?invite=${encodeURIComponent(invite)}`))
  expect((await ok(bo.post(`${path}/join`, { invite }))).you.seat).toBe(1)
})

test('a code that is cut short is called so, alike whether or not the match exists', async () => {
  const [ada, bo] = [await signUp(), await signUp('Bo')]
  const { path, invite, match } = await create(ada)
  const detailOf = async (pending) => (await pending).body.detail
  for (const short of [invite.slice(0, 20), match.invite.url.slice(0, -5), `${invite.slice(0, 9)}…`]) {
    const real = await detailOf(bo.post(`${path}/join`, { invite: short }))
    expect(real).toContain('cut short')
    expect(await detailOf(bo.post('/v1/matches/m_none/join', { invite: short }))).toBe(real)
    expect(await detailOf(bo.get(`${path}?invite=${encodeURIComponent(short)}`))).toBe(real)
  }
  expect(await detailOf(bo.post(`${path}/join`, { invite: '0'.repeat(24) }))).toBe('There is no such match.')
})

test.each(['\u200b', '\u200d \u2060', '\u3164', '\u2800', '\u00ad', '\ufe0f'])(
  '%j is no name, title or message',
  async (blank) => {
    const { ada, path } = await seated()
    const answers = [
      await nobody.post('/v1/players', { name: blank }),
      await ada.post('/v1/matches', { ...FIXED_DEAL, title: blank }),
      await ada.post(`${path}/messages`, { text: blank }),
    ]
    for (const { body } of answers) expect(body.detail).toContain('Must have a character that can be seen.')
  },
)

test('a name may hold a joiner, and a blank one that was stored earlier reads as its seat', async () => {
  expect((await signUp('👩\u200d💻')).name).toBe('👩\u200d💻')
  expect(namesOf([{ name: '\u200b' }, { name: 'Bo' }])).toEqual(['Seat 1', 'Bo'])
})

test.each([
  ['Zo\u00eb', 'Zoe\u0308'],
  ['Ada', 'A\u200bda'],
  ['Ada Lee', 'Ada\u00a0 Lee'],
  ['Ada', 'Ａｄａ'],
])('%j and %j are told apart, as equal names are', async (first, second) => {
  const { ada, path } = await seated(FIXED_DEAL, [await signUp(first), await signUp(second)])
  const started = (await allEvents(ada, path)).find(({ type }) => type === 'match.started')
  expect(started.text).toContain(`${first} (seat 1) and ${second} (seat 2)`)
})

test('a trailing slash is ignored', async () => {
  const { ada, path } = await seated()
  expect((await ok(nobody.get('/v1/games/'))).items).not.toEqual([])
  await ok(ada.post(`${path}/moves/`, 'end'))
})

test('a move may come as a generated client writes it', async () => {
  const { ada, path } = await seated({ game: 'royal-towers', practice: { firstSeat: 0 } })
  const moves = [{ type: 'DRAW', from: 'stock', card: null, tower: null }]
  const { events } = await ok(ada.post(`${path}/moves`, { moves, expectedVersion: null }))
  expect(events[0].data.move).toEqual({ type: 'draw', from: 'stock' })
  const { body } = await ada.post(`${path}/moves`, { moves: [{ type: 'discard', card: null }] })
  expect(body.errors).toEqual([{ pointer: '/moves/0/card', detail: 'Is required.' }])
})

test('null for an optional field means absent, unless it has a meaning, and a mistyped field is still refused', async () => {
  const ada = await signUp()
  const nulls = { seats: null, bots: null, visibility: null, autoStart: null, options: { handSize: null } }
  const match = await ok(
    ada.post('/v1/matches', { game: 'kings-corners', ...nulls, clock: { turnSeconds: null, maxTimeouts: null } }),
  )
  expect(match).toMatchObject({
    autoStart: true,
    options: { handSize: 7 },
    clock: { turnSeconds: null, maxTimeouts: 3 },
  })
  expect((await ada.post('/v1/matches', { game: null })).body.errors).toEqual([
    { pointer: '/game', detail: 'Is required.' },
  ])
  expect(await codeOf(ada.post('/v1/matches', { game: 'kings-corners', saets: null }))).toBe('invalid-request')
})

test.each(['{name:Ada}', "'{name:Ada}'", '{ name: "Ada" }', '{\\"name\\":\\"Ada\\"}'])(
  'the body %s gets a hint about quotes',
  async (body) => {
    expect((await nobody.post('/v1/players', body)).body).toMatchObject({
      code: 'malformed-body',
      detail: expect.stringContaining('quotes'),
    })
  },
)

test('an unknown type of move is answered with the types that there are', async () => {
  const { ada, path } = await seated()
  const { body } = await ada.post(`${path}/moves`, { moves: [{ type: 'pass' }] })
  expect(body.errors).toEqual([{ pointer: '/moves/0/type', detail: 'Must be one of play, move, end.' }])
})
