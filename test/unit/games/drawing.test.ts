import { expect, test } from 'vitest'
import { PACK } from '../../../src/cards/card.ts'
import { kingsCorners } from '../../../src/games/kings-corners/game.ts'
import { royalTowers } from '../../../src/games/royal-towers/game.ts'
import * as corners from './kings-corners/position.ts'
import * as towers from './royal-towers/position.ts'

const names = ['Ada', '美咲']
const widest = (text: string) => Math.max(...text.split('\n').map((line) => line.length))
const longNames = Array.from({ length: 6 }, () => 'x'.repeat(40))

test('Kings Corners is drawn as a compass, with what each pile takes', () => {
  const state = corners.position({ hand: '7S 10H', N: '9S 8H', E: '2D AC', W: 'JC', NE: 'KD', scores: [3, 12] })
  expect(`\n${kingsCorners.draw({ ...corners.view(state), names, turn: 0 })}\n`).toMatchInlineSnapshot(`
    "
    Deal 1 of at most 50. The match ends at 25 points; the lowest score wins.

    ┌─ NW ───────────────────┬─ N ────────────────────┬─ NE ───────────────────┐
    │ ·                      │ 9S 8H                  │ KD                     │
    │ (takes a king)         │ (takes a black 7)      │ (takes a black Q)      │
    ├─ W ────────────────────┼─ Stock ────────────────┼─ E ────────────────────┤
    │ JC                     │ 3 cards                │ 2D AC                  │
    │ (takes a red 10)       │                        │ (takes nothing)        │
    ├─ SW ───────────────────┼─ S ────────────────────┼─ SE ───────────────────┤
    │ ·                      │ ·                      │ ·                      │
    │ (takes a king)         │ (takes any card)       │ (takes a king)         │
    └────────────────────────┴────────────────────────┴────────────────────────┘

      cards  points
          2       3  > Ada (you)
          2      12    美咲 (dealer)

    Your hand: 10H 7S
    "
  `)
})

test("Royal Towers is drawn with the viewer's towers nearest, and what could steal each", () => {
  const state = towers.position({
    hand: 'AD 3C',
    theirHand: '7C',
    mine: ['QH 3H'],
    theirs: ['AS 4S / QS', 'JC 2C 4C 5C QC'],
    discard: '9C 5H',
  })
  expect(`\n${royalTowers.draw({ ...towers.view(state), names, turn: 0 })}\n`).toMatchInlineSnapshot(`
    "
    Two complete towers of five cards win.

      美咲, 1 card in hand
    ┌─ 2 of 5 ───────────────────────┬─ complete ─────────────────────┐
    │ AS 4S __ __ __                 │ JC 2C 4C 5C QC                 │
    │ no free royal can steal it     │ capped: cannot be stolen       │
    │ buried: QS                     │                                │
    └────────────────────────────────┴────────────────────────────────┘

      Stock: 4 cards    Discard: 5H    Set aside: 0 cards
      Earlier discards: 9C

    > Ada (you), 2 cards in hand
    ┌─ 2 of 5 ───────────────────────┬────────────────────────────────┐
    │ QH 3H __ __ __                 │ (room for a tower)             │
    │ can be stolen with AH KH       │                                │
    └────────────────────────────────┴────────────────────────────────┘

    Your hand: 3C AD
    "
  `)
})

test('a whole run, a huge hand and six long names fit in 80 columns', () => {
  const run = 'KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS'
  const state = corners.position({
    hand: PACK.slice(0, 39).join(' '),
    others: ['', '', '', '', ''],
    NW: run,
    options: { scoring: 'chips', target: 500, maxDeals: 200, drawFirst: true, compulsoryKings: true },
  })
  const text = kingsCorners.draw({ ...corners.view({ ...state, starter: 1, deal: 200 }), names: longNames, turn: 0 })
  expect(widest(text)).toBeLessThanOrEqual(80)
  expect(text.match(/\b(10|[2-9AJQK])[CDHS]\b/g)).toHaveLength(13 + 39)
  expect(text).toContain('pot: 6 chips')
})

test('a long discard pile is shown whole in 80 columns', () => {
  const state = towers.position({ discard: PACK.join(' ') })
  const text = royalTowers.draw({ ...towers.view(state), names: longNames, turn: 0 })
  expect(widest(text)).toBeLessThanOrEqual(80)
  for (const card of PACK) expect(text).toContain(card)
})

test('a spectator is shown no hand, and is nobody at the table', () => {
  const spectator = { names, seat: null, hand: null, turn: 0 }
  expect(kingsCorners.draw({ ...corners.view(corners.deal().state), ...spectator })).not.toMatch(/you/i)
  expect(royalTowers.draw({ ...towers.view(towers.deal().state), ...spectator })).not.toMatch(/you/i)
})
