import * as fc from 'fast-check'
import { Parser } from 'htmlparser2'
import { expect, test } from 'vitest'
import { expiryOf, newDeviceCode, userCodeKey, userCodeOf } from '../../src/api/oauth/device-codes.ts'
import { parseTournamentLink } from '../../src/client/tournaments.ts'
import { declined } from '../../src/mail/relay-answers.ts'
import { inOwnFont } from '../../src/pictures/lettering.ts'
import { svgOf } from '../../src/pictures/picture.ts'
import { foldName, reservedNameFor } from '../../src/protocol/names.ts'
import { isWithin, readAddress, readNetworks } from '../../src/protocol/networks.ts'
import { SCALE, SEED } from '../support/fuzz-settings.ts'
import { nearText, oddText } from '../support/fuzz-values.ts'

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: SEED, numRuns: 300 * SCALE })
const near = (...texts) => fc.oneof(oddText, nearText(fc.constantFrom(...texts)))

test('any text is a list of networks that each hold their own address, or is refused', async () => {
  await holds(near('loopback, 10.0.0.5', '172.16.0.0/12 fd00::/8', 'none', '::ffff:1.2.3.4/120'), (text) => {
    for (const network of readNetworks(text) ?? []) expect(isWithin(network[0], [network])).toBe(true)
  })
})

test('any text is an address that reads back the same, or is refused', async () => {
  await holds(near('10.0.0.5:80', '[fd00::1]:443', '::ffff:1.2.3.4', 'fe80::1%eth0'), (text) => {
    const address = readAddress(text)
    if (address) expect(String(readAddress(String(address)))).toBe(String(address))
  })
})

test('any text gives a device code’s expiry or none, and a user code is found only by its own letters', async () => {
  const deviceCode = newDeviceCode(2e12).replace(/.{43}$/, 'a'.repeat(43))
  await holds(near(deviceCode), (text) => Number.isSafeInteger(expiryOf(text) ?? 0))
  const userCode = userCodeOf(deviceCode)
  const lettersOf = (text) =>
    text
      .match(/[\p{L}\p{N}]/gu)
      ?.join('')
      .toUpperCase()
  await holds(near(userCode, userCode.toLowerCase()), (text) => {
    expect(userCodeKey(text) === userCodeKey(userCode)).toBe(lettersOf(text.normalize('NFKC')) === lettersOf(userCode))
  })
})

test('any name is searched for as it is folded, and no dressing hides a reserved one', async () => {
  await holds(near('Zoë', 'ΟΔΥΣΣΕΥΣ', 'İsmail Straße'), (name) => {
    expect(foldName(foldName(name))).toBe(foldName(name))
  })
  const dressing = fc.string({ unit: fc.constantFrom(...' .-\u200b\u0301\u202e🎉') })
  await holds(dressing, fc.nat(10), (added, at) => {
    expect(reservedNameFor('Expert bot'.slice(0, at) + added + 'Expert bot'.slice(at))).toBe('Expert bot')
  })
})

test('any text is a tournament’s link whose parts are in it, or is none', async () => {
  await holds(near('https://cards.example.org/t/t_abc?x=1#0f3a'), (text) => {
    for (const part of Object.values(parseTournamentLink(text) ?? {})) expect(text).toContain(part ?? '')
  })
})

test('whatever a relay says is kept as one short line, without an address or the password', async () => {
  const answers = near('5.1.1 <ada@example.org> unknown', '5.7.8 Wrong password: p4ss.word')
  const steps = fc.constantFrom('connection', 'password', 'sender', 'address', 'message')
  await holds(steps, fc.integer({ min: 400, max: 599 }), answers, (step, status, words) => {
    const result = declined(step, `${status} ${words}`, ['ada', 'p4ss.word'])
    expect(result.status).toBe(status)
    expect(result.said).toMatch(/^[^\p{Cc}@]{0,400}$/u)
    expect(result.said).not.toMatch(/\bp4ss\.word\b/)
  })
})

test('whatever the names and notes, a picture has only its own elements, and nothing that XML forbids', async () => {
  const words = near('</text><script>', '"><a href="', '&lt; ]]>', '田中 Zoë')
  await holds(words, words, (name, note) => {
    const spot = { id: 'a', label: note, column: 0, row: 0, cards: ['7H'], faceDown: 1, spread: true, note }
    const seats = [{ seat: 0, name, note, toMove: true }]
    const layout = { columns: 1, rows: 1, spots: [spot], seats, notes: [`${name} won`] }
    for (const svg of [svgOf(layout), svgOf(inOwnFont(layout))]) {
      const found = []
      const onopentag = (tag, attributes) => found.push(tag, ...Object.values(attributes))
      new Parser({ onopentag }, { xmlMode: true }).end(svg)
      expect(found.filter((part) => /^(a|script)$|NaN|Infinity/.test(part))).toEqual([])
      expect(svg).not.toMatch(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|&(?![#\w]+;)/u)
    }
  })
})
