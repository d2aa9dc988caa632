import { expect, test } from 'vitest'
import { GAMES } from '../games/catalogues.ts'
import { clientFor, codeOf, nobody, ok, request, signUp } from './support/api.ts'
import { create } from './support/matches.ts'
import { rows } from './support/objects.ts'

const utf16 = (text) => new Uint8Array(Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt(0)).buffer)

test('a player signs up, and the token, which is stored only as a hash, says who they are', async () => {
  const ada = await signUp('  Ада 🂡 ')
  expect(await ok(ada.get('/v1/me'))).toEqual({
    id: ada.id,
    name: 'Ада 🂡',
    createdAt: ada.createdAt,
    awayUntil: null,
    invitations: 'anyone',
    bot: false,
    suspended: false,
  })
  expect(JSON.stringify(await rows(ada.id, 'SELECT * FROM tokens'))).not.toContain(ada.token.slice(-32))
})

test('a missing or bad token is refused, and a bad one on open routes too', async () => {
  const ada = await signUp()
  expect(await codeOf(nobody.get('/v1/me'))).toBe('unauthenticated')
  for (const token of ['x', `${ada.token.slice(0, -8)}AAAAAAAA`, `pc_${'A'.repeat(75)}`]) {
    expect(await codeOf(clientFor(token).get('/v1/games'))).toBe('unauthenticated')
  }
})

test.each([
  ['a form’s content type', '{"name":"Ada"}'],
  ['a byte order mark and white space', '\ufeff \r\n{"name":"Ada"}'],
  ['UTF-16', utf16('{"name":"Ada"}')],
])('JSON is read in spite of %s', async (_, body) => {
  const answer = await ok(nobody.post('/v1/players', body, { 'content-type': 'application/x-www-form-urlencoded' }))
  expect(answer.player.name).toBe('Ada')
})

test.each([['{"name":'], ['name=Ada'], [new Uint8Array([0x7b, 0xff, 0x7d])]])(
  '%s is a malformed body',
  async (body) => {
    expect(await codeOf(nobody.post('/v1/players', body))).toBe('malformed-body')
  },
)

test.each([
  ['', '/name', 'Is required.'],
  [{ name: 'Ada', nmae: 1 }, '/nmae', 'There is no such field.'],
  [{ name: ' ' }, '/name', 'Must not be empty.'],
  [{ name: '🂡'.repeat(41) }, '/name', 'Has 41 characters, and the limit is 40.'],
  [{ name: 'A\u001b[2Jda' }, '/name', 'Must not hold the control character U+001B.'],
  [{ name: 'A\ud800da' }, '/name', 'Must not hold the control character U+D800.'],
])('the body %j is refused by the field’s name', async (body, pointer, detail) => {
  const problem = (await nobody.post('/v1/players', body)).body
  expect(problem).toMatchObject({ status: 422, code: 'invalid-request', errors: [{ pointer, detail }] })
})

test('a name is counted in code points', async () => {
  expect((await signUp('🂡'.repeat(40))).name).toBe('🂡'.repeat(40))
})

test('a body past 64 KiB is refused, whether or not it declares its length', async () => {
  const large = JSON.stringify({ name: 'x'.repeat(64 * 1024) })
  expect(await codeOf(nobody.post('/v1/players', large))).toBe('body-too-large')
  expect(await codeOf(nobody.post('/v1/players', new Blob([large]).stream().pipeThrough(new TransformStream())))).toBe(
    'body-too-large',
  )
})

test('an unknown path is 404, and a wrong method 405 with the right ones', async () => {
  expect(await codeOf(nobody.get('/v1/nothing'))).toBe('not-found')
  const answer = await request('PUT', '/v1/players')
  expect([answer.body.code, answer.headers.get('allow')]).toEqual(['method-not-allowed', 'POST'])
})

test('CORS is open on answers, problems and preflights', async () => {
  for (const answer of [
    await nobody.get('/v1/health'),
    await nobody.get('/v1/me'),
    await request('OPTIONS', '/v1/me'),
  ]) {
    expect(answer.headers.get('access-control-allow-origin')).toBe('*')
    expect(answer.headers.get('access-control-expose-headers')).toMatch(
      /ETag.*Idempotent-Replayed.*Location.*Retry-After/,
    )
  }
})

test('the games come with their rules, reasons and schemas, a page at a time', async () => {
  const first = await ok(nobody.get('/v1/games?limit=1'))
  const second = await ok(nobody.get(`/v1/games?cursor=${first.next}`))
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(GAMES.latest.map(({ id }) => id))
  expect(second.next).toBeNull()
  const game = await ok(nobody.get('/v1/games/kings-corners'))
  expect(game.rules).toContain('# Kings Corners')
  expect(game.reasons).toHaveProperty('wrong-colour')
  expect(game.schemas.options.properties.target.default).toBe(25)
  expect(await codeOf(nobody.get('/v1/games/snap'))).toBe('not-found')
})

test.each(['limit=0', 'limit=201', 'limit=', 'wait=61', 'wait=1.5', 'after=-1', 'cursor=x'])(
  'the query %s is refused by name',
  async (query) => {
    const ada = await signUp()
    const { path } = await create(ada)
    const { body } = await ada.get(`${path}/events?${query}`)
    expect(body.errors[0].pointer).toBe(`/${query.split('=')[0]}`)
  },
)

test('the spec and the schemas are served', async () => {
  expect((await nobody.get('/openapi.yaml')).text).toContain('openapi: 3.1')
  expect((await ok(nobody.get('/openapi.json'))).paths).toHaveProperty('/v1/matches')
  expect((await ok(nobody.get('/schemas/record.json'))).title).toBe('Record')
})
