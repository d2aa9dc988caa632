import { expect, test } from 'vitest'
import { PACK } from '../../../../src/cards/card.ts'
import { kingsCorners as game } from '../../../../src/games/kings-corners/game.ts'
import { cards } from '../support.ts'
import { deal, isFinal, legal, play, position, refusal, run, view } from './position.ts'

test('each seat takes a whole hand, then the sides are dealt, and a dealt king stays where it fell', () => {
  const { state, events } = deal({ handSize: 4 }, 3, 2)
  expect(state.hands).toEqual([cards('AC 2C 3C 4C'), cards('5C 6C 7C 8C'), cards('9C 10C JC QC')])
  expect(game.table(state)).toEqual({
    deal: 1,
    dealer: 1,
    stock: 36,
    hands: [4, 4, 4],
    scores: [0, 0, 0],
    pot: 0,
    piles: { N: ['KC'], E: ['AD'], S: ['2D'], W: ['3D'], NE: [], SE: [], SW: [], NW: [] },
  })
  expect(state.stock).toEqual(PACK.slice(16))
  expect(game.turn(state)).toEqual({ seat: 2, number: 1 })
  expect(events.map((event) => event.type)).toEqual(['deal.started', 'cards.drawn', 'cards.drawn', 'cards.drawn'])
})

test('the options have their defaults', () => {
  expect(game.schemas.options.parse({})).toEqual({
    scoring: 'points',
    target: 25,
    maxDeals: 50,
    handSize: 7,
    drawFirst: false,
    compulsoryKings: false,
  })
})

test.each([
  { target: 0 },
  { target: 501 },
  { maxDeals: 0 },
  { maxDeals: 201 },
  { handSize: 0 },
  { handSize: 14 },
  { handSize: 1.5 },
  { scoring: 'money' },
  { handsize: 7 },
])('the options %j are refused', (options) => {
  expect(game.schemas.options.safeParse(options).success).toBe(false)
})

test('the hands and the four sides must come out of one pack', () => {
  expect(game.checkOptions(game.schemas.options.parse({ handSize: 8 }), 6)).toBeNull()
  expect(game.checkOptions(game.schemas.options.parse({ handSize: 13 }), 4)).toEqual({
    option: 'handSize',
    detail: 'One pack deals 4 seats at most 12 cards each, not 13.',
  })
})

test('a card goes on one a rank higher of the other colour, in a corner too', () => {
  const after = play(position({ hand: '7H 6C QS 2C', N: '8S', NE: 'KD' }), 'play 7H N, play 6C N, play QS NE')
  expect(after.piles).toMatchObject({ N: cards('8S 7H 6C'), NE: cards('KD QS') })
  expect(after.hands[0]).toEqual(['2C'])
  expect(game.turn(after)).toEqual({ seat: 0, number: 1 })
})

test('an empty side takes any card, a king too, and an empty corner takes a king', () => {
  const after = play(position({ hand: 'KH KS 4D 2C' }), 'play KH N, play 4D E, play KS SW')
  expect(after.piles).toMatchObject({ N: ['KH'], E: ['4D'], SW: ['KS'] })
})

test('a side pile moves whole to where its bottom card fits', () => {
  const after = play(position({ N: '7H 6C', E: '9D 8S' }), 'move N E')
  expect(after.piles).toMatchObject({ N: [], E: cards('9D 8S 7H 6C') })
})

test('a side pile based on a king goes, whole, to an empty corner', () => {
  expect(play(position({ W: 'KH QS' }), 'move W SE').piles).toMatchObject({ W: [], SE: cards('KH QS') })
})

test.each([
  ['play 9C N', 'not-in-hand', '9C is not in your hand.'],
  ['play 7H N', 'wrong-colour', '7H cannot go on 8D: both are red.'],
  ['play KS N', 'wrong-rank', 'KS cannot go on 8D: it takes a black 7.'],
  ['play KS E', 'wrong-rank', 'KS cannot go on AH: nothing goes on an ace.'],
  ['play 7H SE', 'corner-needs-king', '7H cannot open the SE corner: only a king can.'],
  ['move W N', 'wrong-colour', 'The W pile, based on 7D, cannot go on 8D: both are red.'],
  ['move N SE', 'corner-needs-king', 'The N pile, based on 8D, cannot open the SE corner: only a king can.'],
  ['move NE SE', 'corner-cannot-move', 'NE is a corner, and a pile never leaves a corner.'],
  ['move N S', 'side-needs-card', 'S is an empty side: it takes a card from your hand, not a pile.'],
  ['move S N', 'empty-pile', 'S has no cards to move.'],
  ['move N N', 'same-pile', 'The N pile cannot move onto itself.'],
])('"%s" is refused as %s', (move, reason, detail) => {
  const state = position({ hand: '7H KS', N: '8D', E: '2S AH', W: '7D', NE: 'KD' })
  expect(refusal(state, move)).toEqual({ reason, detail })
})

test('ending a turn draws a card and passes to the next seat, though a side is empty and a king is held', () => {
  const { state, events } = run(position({ hand: 'KS', stock: '9H 3D' }), 'end')
  expect(state.hands[0]).toEqual(['9H', 'KS'])
  expect(events).toEqual([{ type: 'cards.drawn', seat: 0, cards: ['9H'], faceUp: false }])
  expect(game.turn(state)).toEqual({ seat: 1, number: 2 })
})

test('turns wrap round from the last seat to seat 0', () => {
  expect(game.turn(play(deal({}, 3, 2).state, 'end')).seat).toBe(0)
})

test("with drawFirst the draw opens each turn, a deal's first too, and ending draws nothing", () => {
  const { state } = deal({ drawFirst: true })
  expect(game.table(state).hands).toEqual([8, 7])
  expect(game.table(play(state, 'end')).hands).toEqual([8, 8])
})

test('with compulsoryKings a turn cannot end while a king is held', () => {
  const state = position({ hand: 'KS 2C', options: { compulsoryKings: true } })
  expect(refusal(state, 'end')?.reason).toBe('king-in-hand')
  expect(legal(state)).not.toContain('end')
  expect(refusal(play(state, 'play KS NE'), 'end')).toBeNull()
})

test('ending the turn and playing the last card are the final moves', () => {
  const state = position({ hand: '2C 4D', N: 'KH' })
  expect(['end', 'play 2C E', 'move N NE'].map((move) => isFinal(state, move))).toEqual([true, false, false])
  expect(isFinal(play(state, 'play 2C E'), 'play 4D S')).toBe(true)
})

test('the end of a turn is forced only when nothing else is legal', () => {
  const sides = { N: '9C', E: '9D', S: '9H', W: '9S' }
  expect(game.forcedMove(view(position({ ...sides, hand: '2C' })))).toEqual({ type: 'end' })
  expect(game.forcedMove(view(position({ ...sides, hand: '8C' })))).toBeNull()
  expect(game.forcedMove(view(position({ ...sides, hand: '2C', W: '8S' })))).toBeNull()
})
