import { expect, test } from 'vitest'
import { z } from 'zod'
import { inPackOrder, PACK, withCard } from '../../../src/cards/card.ts'
import { cardInputSchema } from '../../../src/cards/schema.ts'
import { parseCard } from '../../../src/cards/spelling.ts'

test('every card is read as it is written, in either case and with its suit first', () => {
  for (const card of PACK) {
    for (const text of [card, card.toLowerCase(), card.slice(-1) + card.slice(0, -1)]) {
      expect(parseCard(text)).toEqual({ ok: true, card })
    }
  }
})

test.each([
  [' \t7h\n', '7H'],
  ['TD', '10D'],
  ['0d', '10D'],
  ['7♥', '7H'],
  ['7♡', '7H'],
  ['7♥\ufe0f', '7H'],
  ['A♠\ufe0e', 'AS'],
  ['q♢', 'QD'],
  ['♣4', '4C'],
  ['♧\ufe0f10', '10C'],
  ['🂡', 'AS'],
  ['🂻', 'JH'],
  ['🃍', 'QD'],
  ['🃞', 'KC'],
  ['ten of hearts', '10H'],
  ['7 of Hearts', '7H'],
  ['ACE  OF  SPADES', 'AS'],
  ['six of diamonds', '6D'],
])('%j is %s', (text, card) => {
  expect(parseCard(text)).toEqual({ ok: true, card })
})

test.each(['', 'H', '7', '11H', '7X', '7HH', 'of hearts', '🂬', '__proto__'])('%j is not a card', (text) => {
  expect(parseCard(text)).toEqual({ ok: false, detail: expect.stringContaining('is not a card') })
})

test('1H is refused with a hint, which the schema passes on', () => {
  const detail = '"1H" could be an ace or a ten: write AH or 10H.'
  expect(parseCard('1H')).toEqual({ ok: false, detail })
  expect(cardInputSchema.safeParse('1H').error?.issues.map((issue) => issue.message)).toEqual([detail])
})

test('the schema takes any string and gives a card of the pack', () => {
  expect(cardInputSchema.parse('t♠')).toBe('10S')
  const input = z.toJSONSchema(cardInputSchema, { io: 'input' })
  expect(input).toMatchObject({ type: 'string', description: expect.stringContaining('ten of hearts') })
  expect(JSON.stringify(input)).not.toContain('enum')
  expect(JSON.stringify(z.toJSONSchema(cardInputSchema, { io: 'output' }))).toContain(JSON.stringify([...PACK, 'JK']))
})

test('pack order is clubs, diamonds, hearts and spades, each from ace to king', () => {
  expect(inPackOrder(['AS', 'KC', '10H', '2H', 'AD', 'AC'])).toEqual(['AC', 'KC', 'AD', '2H', '10H', 'AS'])
  expect(PACK.toReversed().reduce(withCard, [])).toEqual(PACK)
  expect(PACK.reduce(withCard, [])).toEqual(PACK)
})
