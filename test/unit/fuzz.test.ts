import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseBody } from '../../src/api/body.ts'
import { clientAddress } from '../../src/api/client-address.ts'
import { PACK } from '../../src/cards/card.ts'
import { parseCard } from '../../src/cards/spelling.ts'
import { checkAddress } from '../../src/notifications/address.ts'
import { parseSettings, SETTING_NAMES } from '../../src/protocol/settings.ts'
import { validate } from '../../src/protocol/validate.ts'
import { WITH_TRICKS } from '../games/catalogues.ts'
import { SCALE, SEED } from '../support/fuzz-settings.ts'
import { jsonOf, mutated, nearText, oddText, oddValue } from '../support/fuzz-values.ts'
import { everyMove } from './games/random-play.ts'

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: SEED, numRuns: 1000 * SCALE })

function expectShortAndPrintable(detail) {
  expect(detail).toMatch(/^[^\p{Cc}\p{Cs}]{1,1000}$/u)
}

const cards = fc.constantFrom(...PACK)
const movesOf = (game) =>
  fc
    .constantFrom(...Map.groupBy(everyMove(game), ({ type }) => type).values())
    .chain((moves) => fc.constantFrom(...moves))

test('any text is a card of the pack, or is refused in a short sentence', async () => {
  await holds(fc.oneof(oddText, nearText(cards), nearText(fc.constantFrom('ten of hearts', '♣4', '🂡'))), (text) => {
    const parsed = parseCard(text)
    if (parsed.ok) expect(PACK).toContain(parsed.card)
    else expectShortAndPrintable(parsed.detail)
  })
})

test.for(WITH_TRICKS.latest)(
  'any text is a move of $name that reads back the same, or is refused in a short sentence',
  async (game) => {
    const written = movesOf(game).map(game.formatMove)
    const words = fc.oneof(
      written.map((text) => text.split(' ')[0]),
      cards,
      fc.constantFrom('of', 'ten', 'hearts', 'N', 'stock'),
      oddText,
    )
    const jumbled = fc.array(words, { maxLength: 6 }).map((all) => all.join(' '))
    await holds(fc.oneof(written, nearText(written), jumbled), (text) => {
      const parsed = game.parseMove(text)
      if (!parsed.ok) return expectShortAndPrintable(parsed.detail)
      expect(game.schemas.move.parse(parsed.move)).toEqual(parsed.move)
      expect(game.parseMove(game.formatMove(parsed.move))).toEqual(parsed)
    })
  },
)

test.for(WITH_TRICKS.latest)(
  'a changed move object of $name can be written down, or is refused in a short sentence',
  async (game) => {
    await holds(mutated(movesOf(game)).map(jsonOf), (text) => {
      const parsed = validate(game.schemas.move, JSON.parse(text))
      if (parsed.ok) expect(game.parseMove(game.formatMove(parsed.value))).toEqual({ ok: true, move: parsed.value })
      else expectShortAndPrintable(parsed.detail)
    })
  },
)

test('any bytes are an object or a list, or a malformed body', async () => {
  const nearJson = fc
    .tuple(nearText(oddValue.map((value) => jsonOf({ value }))), fc.constantFrom('utf8', 'utf16le', 'latin1'))
    .map(([text, encoding]) => Buffer.from(text, encoding))
  await holds(fc.oneof(fc.uint8Array(), nearJson), fc.boolean(), (bytes, takesNotation) => {
    const parsed = parseBody(bytes, takesNotation)
    if (parsed.ok) return parsed.value instanceof Object
    expect(parsed.code).toBe('malformed-body')
    expectShortAndPrintable(parsed.detail)
  })
})

const notText = { code: 'malformed-body', detail: expect.stringContaining('is not UTF-8 text') }

test('a bad byte is refused, and never replaced', () => {
  expect(parseBody(Buffer.from('{"name":"Zoë"}', 'latin1'), false)).toMatchObject(notText)
  expect(parseBody(Buffer.from('\ufeff{"name":"\ud800"}', 'utf16le'), false)).toMatchObject(notText)
})

test('a byte order mark decides how JSON is read, and without one it is UTF-8 or not text', async () => {
  await holds(oddText, fc.constantFrom('', '\ufeff'), (text, mark) => {
    const json = mark + JSON.stringify({ text })
    expect(parseBody(Buffer.from(json), false)).toEqual({ ok: true, value: { text } })
    for (const bytes of [Buffer.from(json, 'utf16le'), Buffer.from(json, 'utf16le').swap16()]) {
      expect(parseBody(bytes, false)).toMatchObject(mark ? { value: { text } } : notText)
    }
  })
})

const forwardedAs = (text) =>
  clientAddress({ headers: new Headers({ 'x-forwarded-for': text }) }, { CLIENT_ADDRESS_HEADER: 'x-forwarded-for' })

test('any forwarded text gives a short name to count by', async () => {
  await holds(fc.string({ unit: fc.constantFrom(...'09af:.[], %', '::', '1.2.3.4'), maxLength: 90 }), (text) => {
    expect(forwardedAs(text)).toMatch(/^.{1,80}$/)
  })
})

test('a client counts as one, whatever its port, its claims or the end of its IPv6 address', async () => {
  await holds(fc.ipV4(), fc.nat(65_535), fc.string(), (address, port, claim) => {
    for (const text of [`${address}:${port}`, `::ffff:${address}`, `${claim}, ${address}`]) {
      expect(forwardedAs(text)).toBe(address)
    }
  })
  const group = fc.oneof(fc.constant(0), fc.nat(65_535)).map((value) => value.toString(16))
  const half = fc.tuple(group, group, group, group).map((groups) => groups.join(':'))
  await holds(half, half, (network, end) => {
    const shortened = new URL(`http://[${network}:${end}]`).hostname
    for (const text of [`${network}:${end}`, `${shortened}:443`]) expect(forwardedAs(text)).toBe(network)
  })
})

test('any value of a setting is taken, or refused by the setting’s name without being repeated', async () => {
  await holds(fc.constantFrom(...SETTING_NAMES), oddValue, (name, value) => {
    const parsed = parseSettings({ [name]: JSON.parse(jsonOf(value)) })
    if (!parsed.ok) expect(parsed.complaint).toMatch(new RegExp(`^${name} [ -~]{1,150}$`))
    else if (name !== 'TRUSTED_PROXIES' && parsed.settings[name] !== undefined)
      expect(typeof parsed.settings[name]).toMatch(/^(string|number)$/)
  })
})

test('a webhook’s address passes only as https to a name, however an IP address is spelt', async () => {
  const policy = { allowPrivate: false, ownHosts: ['cards.example.org'] }
  const numeric = fc.oneof(
    fc.ipV4Extended(),
    fc.ipV6().map((address) => `[${address}]`),
  )
  await holds(
    fc.oneof(numeric, fc.constantFrom('LOCALHOST', 'a.internal', 'Cards.example.org')),
    fc.nat(2),
    (host, dots) => {
      expect(checkAddress(`https://${host}${'.'.repeat(dots)}/hook`, policy)).not.toBeNull()
    },
  )
  await holds(fc.oneof(oddText, nearText(fc.constant('https://example.com/hook'))), (text) => {
    const fault = checkAddress(text, policy)
    if (fault === null) expect(new URL(text).origin).toMatch(/^https:\/\/.*\./)
    else expectShortAndPrintable(fault)
  })
})
