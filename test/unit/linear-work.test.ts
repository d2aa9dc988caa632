import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import * as z from 'zod'
import { readAsSpectator } from '../../src/api/as-spectator.ts'
import { parseBody } from '../../src/api/body.ts'
import { clientAddress } from '../../src/api/client-address.ts'
import { readForm } from '../../src/api/form.ts'
import { readAppRequest } from '../../src/api/oauth/app-request.ts'
import { expiryOf } from '../../src/api/oauth/device-codes.ts'
import { calledAt } from '../../src/api/origin.ts'
import { ROUTES } from '../../src/api/routes/all.ts'
import { parseTournamentLink } from '../../src/client/tournaments.ts'
import { SERVED } from '../../src/games/served.ts'
import { checkAddress } from '../../src/notifications/address.ts'
import { withInviteHint } from '../../src/protocol/invite-code.ts'
import { LIMITS } from '../../src/protocol/limits.ts'
import { readNetworks } from '../../src/protocol/networks.ts'
import { notFound } from '../../src/protocol/refusal.ts'
import { validateBody, validateMove } from '../../src/protocol/validate.ts'
import { WITH_TRICKS } from '../games/catalogues.ts'
import { countWork, watched } from '../support/count-work.ts'
import { MOST_MS } from '../support/fuzz-settings.ts'
import { everyMove } from './games/random-play.ts'

const SIZE = 80
const FULL_SIZE = 16_000
const PIECES = [...' .,a0@#-=:/"\\\n\u200bé', 'a.', 'a ', 'a@', 'of ', '7H ', '\u0301\u0316']

/** A start, a piece to repeat, and an end that spoils a match, which is when a pattern backtracks. */
const texts = fc.tuple(
  fc.constantFrom('', 'a', '{', 'a@', 'https://a'),
  fc.constantFrom(...PIECES),
  fc.constantFrom('', 'a', '!'),
)
const lists = [1, null, 'x', {}, [1]].flatMap((item) => [
  (size) => Array(size).fill(item),
  (size) => Object.fromEntries(Array.from({ length: size }, (_, key) => [key, item])),
])

/**
 * Four times the input may take five times the work, and one more pass for a length that it has gone over. Work that
 * grew as its square would take sixteen times.
 */
function growsLinearly(read, inputOf) {
  const [small, large] = [SIZE, 4 * SIZE].map((size) => countWork(() => read(watched(inputOf(size)))))
  return large <= 5 * small + 40 * SIZE && (MOST_MS === Infinity || takesLinearTime(read, inputOf))
}

function millisecondsOf(work) {
  const start = process.threadCpuUsage()
  work()
  const { user, system } = process.threadCpuUsage(start)
  return (user + system) / 1000
}

/** A count cannot see inside a built-in, so a long run also times an input as large as a body. Noise gets three tries. */
function takesLinearTime(read, inputOf) {
  const [small, large] = [FULL_SIZE / 4, FULL_SIZE].map(inputOf)
  const timeOf = (input) => millisecondsOf(() => read(input))
  return [1, 2, 3].some(() => timeOf(large) <= 8 * timeOf(small) + 25)
}

const holdsForText = (read, numRuns = 300) =>
  fc.assert(
    fc.property(texts, ([start, piece, end]) => growsLinearly(read, (size) => start + piece.repeat(size) + end)),
    { seed: 1, numRuns },
  )

/** For the input itself, and for each field and item in it, a function that puts a value there. */
function placesIn({ properties = {}, items, anyOf = [], oneOf = [], allOf = [] }) {
  const within = (schema, wrap) => placesIn(schema).map((put) => (value) => wrap(put(value)))
  return [
    (value) => value,
    ...Object.entries(properties).flatMap(([name, field]) => within(field, (value) => ({ [name]: value }))),
    ...(items ? within(items, (value) => [value]) : []),
    ...[...anyOf, ...oneOf, ...allOf].flatMap((choice) => placesIn(choice).slice(1)),
  ]
}

const placesOf = (schema) =>
  placesIn(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', metadata: z.registry() }))

const SCHEMAS = [
  ...ROUTES.flatMap(({ id, body, query }) => [
    { name: `the body of ${id}`, schema: body },
    { name: `the query of ${id}`, schema: query },
  ]),
  ...SERVED.map(({ name, schemas }) => ({ name: `the options of ${name}`, schema: schemas.options })),
].filter(({ schema }, index, all) => schema && all.findIndex((other) => other.schema === schema) === index)

test('the count tells linear work from quadratic, in a pattern and in a loop', () => {
  const spaces = (size) => `${' '.repeat(size)}!`
  expect([/^\s+$/, /\s+$/].map((pattern) => growsLinearly((text) => text.replace(pattern, ''), spaces))).toEqual([
    true,
    false,
  ])
  expect(growsLinearly((list) => list.map(() => list.indexOf(2)), lists[0])).toBe(false)
})

test.for(SCHEMAS)('work is linear in each part of $name', async ({ schema }) => {
  for (const put of placesOf(schema)) {
    const read = (value) => validateBody(schema, put(value))
    for (const list of lists) expect(growsLinearly(read, list), JSON.stringify(put(list(2)))).toBe(true)
    await holdsForText(read, 25)
  }
})

test.for(SCHEMAS)(
  '$name gives no overlong text to the URL parser, whose work on a host name is quadratic',
  ({ schema }) => {
    const canParse = vi.spyOn(URL, 'canParse')
    const name = '字'.repeat(2 * LIMITS.urlCharacters)
    for (const put of placesOf(schema)) for (const start of ['a@', 'https://']) validateBody(schema, put(start + name))
    const longest = Math.max(0, ...canParse.mock.calls.map(([text]) => text.length))
    canParse.mockRestore()
    expect(longest).toBeLessThanOrEqual(LIMITS.urlCharacters)
  },
)

test.for(WITH_TRICKS.latest)('work is linear in a move of $name', async (game) => {
  for (const move of new Map(everyMove(game).map((one) => [one.type, one])).values()) {
    await holdsForText((text) => game.parseMove(`${game.formatMove(move).split(' ')[0]} ${text}`), 50)
    for (const field of Object.keys(move))
      await holdsForText((text) => validateMove(game.schemas.move, { ...move, [field]: text }, ''), 25)
  }
})

const encoded = (text) => new TextEncoder().encode(text)
const proxied = (text) => ({ url: 'http://a/', cf: { clientIp: '127.0.0.1:1' }, headers: { get: () => text } })
const anything = { query: z.any(), body: z.any(), keyed: true }
const consentQuery = (fields) => new URLSearchParams({ redirect_uri: 'https://example.com/', ...fields }).toString()

test.for(
  Object.entries({
    'a body': (text) => parseBody(encoded(text), true),
    'a key, or a name in a query': (text) =>
      readForm({ url: `http://a/?${text}`, header: () => text }, encoded(''), anything),
    'an invite code that finds nothing': (invite) => withInviteHint(notFound('match'), [{ invite }]),
    'a webhook’s address': (text) =>
      checkAddress(text.slice(0, LIMITS.urlCharacters), { allowPrivate: false, ownHosts: [] }),
    'a forwarded header': (text) => [clientAddress(proxied(text), {}), calledAt(proxied(text), {})],
    'a query that may ask for a spectator’s answer': (text) =>
      readAsSpectator(
        ROUTES.find(({ id }) => id === 'getMatch'),
        `http://a/?${text}=${text}`,
      ),
    'a device code': (text) => expiryOf(`pcd_${text}`),
    'a list of networks': readNetworks,
    'a tournament’s link': (text) => [text, `https://a/t/${text}`].map(parseTournamentLink),
    'an app’s request': (text) =>
      ['redirect_uri', 'client_id', 'scope'].map((name) => readAppRequest({}, '', consentQuery({ [name]: text }))),
  }),
)('work is linear in %s', ([, read]) => holdsForText(read))

test('a body with more values than any sound one has is refused before its fields are checked', () => {
  const metadata = (size) => encoded(JSON.stringify({ metadata: lists[1](size) }))
  expect(parseBody(metadata(1999), false).ok).toBe(true)
  expect(parseBody(metadata(2000), false)).toMatchObject({
    code: 'invalid-request',
    detail: expect.stringContaining('more than 2000'),
  })
})
