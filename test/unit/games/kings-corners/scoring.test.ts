import { expect, test } from 'vitest'
import { kingsCorners as game } from '../../../../src/games/kings-corners/game.ts'
import { cards, stacked } from '../support.ts'
import { deal, play, position, run } from './position.ts'

const chips = { scoring: 'chips' } as const

test('going out ends the deal at once, shows the hands, and costs 10 a king and 1 a card', () => {
  const { events } = run(position({ others: ['4D KH KS', '9C'] }), 'play 2C N')
  expect(events[0]).toMatchObject({
    type: 'deal.ended',
    deal: 1,
    wentOut: 0,
    hands: [[], cards('4D KH KS'), ['9C']],
    penalties: [0, 21, 1],
    table: { scores: [0, 21, 1], piles: { N: ['2C'] } },
  })
})

test('the next deal follows at once, from the next shuffle, and the next seat starts it', () => {
  const shuffles: number[] = []
  const { state, events } = run(position({ others: ['4D', '9C'] }), 'play 2C N', (index, deck) => {
    shuffles.push(index)
    return stacked()(index, deck)
  })
  expect(shuffles).toEqual([2])
  expect(events[1]).toMatchObject({ type: 'deal.started', deal: 2, table: { dealer: 0, hands: [7, 7, 7] } })
  expect(game.turn(state)).toEqual({ seat: 1, number: 2 })
})

test('as many idle turns in a row as there are seats make an impasse', () => {
  const almost = play(position({ stock: '', others: ['4D', 'KC'] }), 'end, end')
  expect(almost.deal).toBe(1)
  expect(run(almost, 'end').events[0]).toMatchObject({ type: 'deal.ended', wentOut: null, penalties: [1, 1, 10] })
})

test.each([
  ['drawing a card', '3C', 'end'],
  ['playing a card', '', 'end, play 5C E, end'],
  ['moving a pile', '', 'end, move N NE, end'],
])('%s puts off an impasse', (_what, stock, moves) => {
  const state = play(position({ stock, N: 'KH' }), `${moves}, end`)
  expect(state.deal).toBe(1)
  expect(play(state, 'end').deal).toBe(2)
})

test('with drawFirst a turn that opened with a draw is not idle', () => {
  const state = play(position({ stock: '3C', options: { drawFirst: true } }), 'end, end, end')
  expect(state.deal).toBe(1)
  expect(play(state, 'end').deal).toBe(2)
})

test('the match ends when a score reaches the target, and the lowest score wins', () => {
  expect(game.ending(play(position({ scores: [3, 22] }), 'play 2C N'))).toBeNull()
  const over = play(position({ scores: [3, 23] }), 'play 2C N')
  expect(game.ending(over)).toBe('played-out')
  expect(game.standings(over)).toEqual([-3, -25])
  expect(game.table(over)).toMatchObject({ deal: 1, hands: [0, 2], scores: [3, 25], piles: { N: ['2C'] } })
})

test('maxDeals ends the match too, and equal scores stand equal', () => {
  const over = play(position({ others: ['4D', '9C'], options: { maxDeals: 1 } }), 'play 2C N')
  expect(game.ending(over)).toBe('played-out')
  expect(game.standings(over)).toEqual([0, -1, -1])
})

test('with chips each seat pays 1 into the pot at each deal', () => {
  expect(game.table(deal(chips, 3).state)).toMatchObject({ scores: [-1, -1, -1], pot: 3 })
})

test.each([
  ['drawing without playing costs a chip', { stock: '3C' }, 'end', 1],
  ['moving a pile does not spare the chip', { stock: '3C' }, 'move N NE, end', 1],
  ['playing a card spares the chip', { stock: '3C' }, 'play 2C E, end', 0],
  ['a turn without a draw costs no chip', { stock: '' }, 'end', 0],
  ['a draw that opened the turn costs the chip too', { stock: '', options: { ...chips, drawFirst: true } }, 'end', 1],
  ['playing for points costs no chip', { stock: '3C', options: {} }, 'end', 0],
])('%s', (_rule, given, moves, cost) => {
  const before = position({ hand: '2C 4D', N: 'KH', scores: [5, -7], options: chips, ...given })
  const { state, events } = run(before, moves)
  expect([state.scores, state.pot]).toEqual([[5 - cost, -7], before.pot + cost])
  const paid = events.filter((event) => event.type === 'chips.paid')
  expect(paid).toEqual(cost ? [{ type: 'chips.paid', seat: 0, chips: 1 }] : [])
})

test('whoever goes out takes the pot with the penalties in it, and the highest score wins at the target', () => {
  const over = play(position({ others: ['KH 4D'], options: { ...chips, target: 12 } }), 'play 2C N')
  expect(game.table(over)).toMatchObject({ scores: [12, -12], pot: 0 })
  expect(game.ending(over)).toBe('played-out')
  expect(game.standings(over)).toEqual([12, -12])
})

test('a debt as large as the target does not end the match', () => {
  const state = position({ others: ['KH', '4D'], scores: [-5, -10, 12], options: { ...chips, target: 15 } })
  expect(game.ending(play(state, 'play 2C N'))).toBeNull()
})

test('after an impasse the pot stays for the next deal, and after the last it stays unclaimed', () => {
  expect(play(position({ stock: '', options: chips }), 'end, end')).toMatchObject({ deal: 2, scores: [-3, -4], pot: 7 })
  const last = position({ stock: '', options: { ...chips, maxDeals: 1 } })
  expect(play(last, 'end, end')).toMatchObject({ over: true, scores: [-2, -3], pot: 5 })
})
