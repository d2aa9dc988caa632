import { expect, test } from 'vitest'
import { describeTurn, namesAt } from '../../../src/web/screens/match-words.ts'

const DAY = 86_400_000
const iso = (time) => new Date(time).toISOString()
const seatsOf = (...names) => ({ seats: names.map((name) => ({ name })) })

test('people count seats from 1, and a number in a name stays as it is', () => {
  expect(namesAt(seatsOf('Ada', 'Ada', null, 'Bo 7'))).toEqual(['Ada (seat 1)', 'Ada (seat 2)', 'Seat 3', 'Bo 7'])
})

test('a name that runs from the right is fenced off, and cannot end its own fence', () => {
  expect(namesAt(seatsOf('שלום', '\u2069مرحبا'))).toEqual(['\u2068שלום\u2069', '\u2068مرحبا\u2069'])
})

test('a turn says that its player is away, until they are back', () => {
  const match = { seats: [{ name: 'Ada' }, { name: 'Bo', awayUntil: iso(2 * DAY) }] }
  const turn = { seat: 1, deadline: iso(5 * DAY) }
  expect(describeTurn(match, turn, 0, 0)).toMatch(/^Bo to move · away until .* · 5 days left$/)
  expect(describeTurn(match, turn, 2 * DAY, 0)).toBe('Bo to move · 3 days left')
})
