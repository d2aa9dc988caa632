import { describe, expect, test } from 'vitest'
import { royalTowers as game } from '../../../../src/games/royal-towers/game.ts'
import { cards, stacked } from '../support.ts'
import { deal, isFinal, legal, play, position, refusal, run, tower } from './position.ts'

test('each seat takes five cards, and the next starts the discard pile', () => {
  const { state, events } = deal({}, 1)
  expect(state.hands).toEqual([cards('AC 2C 3C 4C 5C'), cards('6C 7C 8C 9C 10C')])
  const table = { phase: 'choose', stock: 41, aside: 0, discard: ['JC'], hands: [5, 5], towers: [[], []] }
  expect(events[0]).toEqual({ type: 'deal.started', deal: 1, table })
  expect(events.slice(1)).toMatchObject([0, 1].map((seat) => ({ type: 'cards.drawn', seat, faceUp: false })))
  expect(game.turn(state)).toEqual({ seat: 1, number: 1 })
})

test('the options have their defaults and their bounds', () => {
  expect(game.schemas.options.parse({})).toEqual({ earlyCap: false, maxTurns: 400 })
  for (const options of [{ maxTurns: 9 }, { maxTurns: 2001 }, { earlycap: true }]) {
    expect(game.schemas.options.safeParse(options).success).toBe(false)
  }
})

describe('the worked example', () => {
  const example = position({ hand: 'AS AD 3C 7D 9D', mine: ['KH 3H'], theirs: ['QS 4S'], discard: '9C 5H' })

  test('the turn opens with a draw, a steal, a demolition or a trade', () => {
    expect(legal(example)).toEqual(['draw stock', 'draw discard', 'steal AS QS', 'demolish KH', 'trade'])
  })

  test('a stolen tower keeps its height, and the thief plays on with one card fewer', () => {
    const after = play(example, 'steal AS QS')
    expect(after.towers).toEqual([[tower('KH 3H'), tower('AS 4S / QS')], []])
    expect(after.hands[0]).toHaveLength(4)
    expect(refusal({ ...after, hands: [[], ['KS']] }, 'steal KS AS')?.reason).toBe('royal-too-low')
  })

  test('the top discard is drawn face up and can be built', () => {
    const { state, events } = run(example, 'draw discard, build 5H KH')
    expect(events).toEqual([{ type: 'cards.drawn', seat: 0, cards: ['5H'], faceUp: true }])
    expect(game.table(state)).toMatchObject({ phase: 'choose', discard: ['9C'] })
    expect(state.towers[0]).toEqual([tower('KH 3H 5H')])
    expect(game.turn(state)).toEqual({ seat: 1, number: 2 })
  })

  test('after a draw either ace starts a tower, and 3C can only be discarded', () => {
    const moves = legal(play(example, 'draw stock'))
    expect(moves.filter((move) => !move.startsWith('discard'))).toEqual(['start AD', 'start AS'])
    expect(moves.filter((move) => move.includes('3C'))).toEqual(['discard 3C'])
  })

  test('a trade gives three cards for five, which stay face down', () => {
    const { state, events } = run(example, 'trade')
    expect(events).toEqual([{ type: 'cards.drawn', seat: 0, cards: cards('2D 4D 6D'), faceUp: false }])
    expect(game.table(state)).toMatchObject({ aside: 5, discard: ['9C', '5H'], hands: [3, 0], stock: 1 })
  })

  test('every move but drawing the discard is final', () => {
    expect(legal(example).filter((move) => !isFinal(example, move))).toEqual(['draw discard'])
    const drawn = play(example, 'draw discard')
    expect(legal(drawn).filter((move) => !isFinal(drawn, move))).toEqual([])
  })
})

test.each([
  ['discard 3C', 'draw-first'],
  ['draw discard', 'empty-discard'],
  ['demolish KS', 'no-such-tower'],
  ['steal AS KH', 'no-such-tower'],
  ['steal AD KS', 'not-in-hand'],
  ['steal 3C KS', 'not-royal'],
  ['steal QH KS', 'wrong-suit'],
  ['steal QS KS', 'royal-too-low'],
  ['steal AC JC', 'tower-capped'],
  ['draw stock, draw stock', 'already-drawn'],
  ['draw stock, trade', 'already-drawn'],
  ['draw stock, steal AS KS', 'already-drawn'],
  ['draw stock, start 3C', 'not-royal'],
  ['draw stock, build 3C KH', 'wrong-suit'],
  ['draw stock, build QH KH', 'cap-too-early'],
  ['draw stock, build QS KS', 'no-such-tower'],
])('"%s" is refused as %s', (moves, reason) => {
  const state = position({ hand: 'AS QS QH 3C AC', mine: ['KH 3H 4H'], theirs: ['KS', 'JC 2C 4C 5C QC'] })
  const [last = '', first] = moves.split(',').reverse()
  expect(refusal(first ? play(state, first) : state, last)?.reason).toBe(reason)
})

test('a player with two towers can neither start nor steal a third', () => {
  const state = position({ hand: 'AS', mine: ['KH', 'KC'], theirs: ['QS'] })
  expect(refusal(state, 'steal AS QS')?.reason).toBe('too-many-towers')
  expect(refusal(play(state, 'draw stock'), 'start AS')?.reason).toBe('too-many-towers')
})

test.each(['JH', 'AH', '9H'])('the fifth card may be %s, and then the tower takes no more', (card) => {
  const state = position({ hand: `${card} 2H`, mine: ['KH 8H 3H 6H'] })
  const after = play(state, `draw stock, build ${card} KH, draw stock, discard 4D, draw stock`)
  expect(after.towers[0]).toEqual([tower(`KH 8H 3H 6H ${card}`)])
  expect(refusal(after, 'build 2H KH')?.reason).toBe('tower-complete')
  expect(game.ending(after)).toBeNull()
})

test('two complete towers win at once, and may be of one suit', () => {
  const after = play(position({ hand: '9H', mine: ['KH 2H 3H 4H 5H', 'QH 6H 7H 8H'] }), 'draw stock, build 9H QH')
  expect([game.ending(after), game.standings(after)]).toEqual(['played-out', [1, 0]])
})

test('a complete tower without a cap can be stolen, which may win the match', () => {
  const after = play(position({ hand: 'AS', mine: ['KH 2H 3H 4H 5H'], theirs: ['KS 2S 3S 4S 5S'] }), 'steal AS KS')
  expect([game.ending(after), game.standings(after)]).toEqual(['played-out', [1, 0]])
})

test('a stolen tower can be stolen back, and demolishing it sets the buried cards aside too', () => {
  const back = play(position({ hand: 'QS', theirHand: 'KS', theirs: ['JS 4S'] }), 'steal QS JS, steal KS QS')
  expect(back.towers).toEqual([[], [tower('KS 4S / JS QS')]])
  const after = play(back, 'draw stock, discard 2D, demolish KS')
  expect([after.towers, after.aside]).toEqual([[[], []], cards('KS 4S JS QS')])
})

test('the card just taken from the discard pile may be discarded again', () => {
  expect(play(position({ discard: '9C 5H' }), 'draw discard, discard 5H').discard).toEqual(['9C', '5H'])
})

test('a trade takes two cards or more, and an empty hand is no loss', () => {
  expect(refusal(position({ hand: '3C' }), 'trade')?.reason).toBe('hand-too-small')
  const { state, events } = run(position({ hand: '3C 4C' }), 'trade')
  expect([state.hands[0], events, game.ending(state)]).toEqual([[], [], null])
  expect(legal(play(state, 'draw stock, discard 2D'))).toEqual(['draw stock', 'draw discard'])
})

test('an empty stock is remade from all discards and cards set aside, but only when a card is needed', () => {
  const emptied = play(position({ stock: '2D', discard: '9C', aside: '5H' }), 'draw stock, discard 2D')
  expect(game.table(emptied)).toMatchObject({ stock: 0, aside: 1 })
  const { state, events } = run(emptied, 'draw stock', (index, deck) => stacked(index === 2 ? '5H' : '')(index, deck))
  expect(events).toMatchObject([{ type: 'stock.reshuffled', count: 3 }, { cards: ['5H'] }])
  expect(state).toMatchObject({ stock: ['9C', '2D'], discard: [], aside: [], shuffles: 2 })
})

test('a trade draws the last of the old stock, then from a new one that holds the traded cards', () => {
  const after = play(position({ hand: '2C 3C 4C 5C 6C', stock: 'KS', discard: '9H' }), 'trade')
  expect([after.hands[0], after.stock]).toEqual([cards('2C 3C KS'), cards('4C 5C 6C 9H')])
})

test('with earlyCap a tower is capped once, at any height, and numbers go in under the cap', () => {
  const state = position({ hand: 'JH KH 5H', theirHand: 'AH', mine: ['QH'], options: { earlyCap: true } })
  const capped = play(state, 'draw stock, build JH QH')
  expect(refusal(capped, 'steal AH QH')?.reason).toBe('tower-capped')
  const drawn = play(capped, 'draw stock, discard 4D, draw stock')
  expect(refusal(drawn, 'build KH QH')?.reason).toBe('tower-capped')
  expect(play(drawn, 'build 5H QH').towers[0]).toEqual([tower('QH 5H JH')])
})

test("the match is drawn after maxTurns, both seats' counted, unless the last turn wins it", () => {
  const state = position({ theirHand: '9H', theirs: ['KH 2H 3H 4H 5H', 'QH 6H 7H 8H'], discard: '2C' })
  const pass = 'draw discard, discard 2C'
  const last = play({ ...state, options: { earlyCap: false, maxTurns: 10 } }, Array(9).fill(pass).join())
  expect(game.ending(last)).toBeNull()
  const drawn = play(last, pass)
  expect([game.ending(drawn), game.standings(drawn)]).toEqual(['turn-limit', [0, 0]])
  const won = play(last, 'draw discard, build 9H QH')
  expect([game.ending(won), game.standings(won)]).toEqual(['played-out', [0, 1]])
})
