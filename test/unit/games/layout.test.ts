import { expect, test } from 'vitest'
import { PLAIN_LOOK } from '../../../src/games/layout.ts'
import { royalTowers } from '../../../src/games/royal-towers/game.ts'

test('with no layout of its own, a game gets a spot for each card or list of cards, and a note for the rest', () => {
  const table = { trump: 'AS', melds: [['2C', '3C'], []], dummy: { shown: ['KD'], bid: null }, points: [1, 2] }
  expect(PLAIN_LOOK.layout({ table })).toEqual({
    grid: [
      [
        { id: 'table.trump', label: 'Trump', cards: ['AS'] },
        { id: 'table.melds.1', label: 'Melds 1', cards: ['2C', '3C'] },
        { id: 'table.melds.2', label: 'Melds 2', cards: [] },
      ],
      [{ id: 'table.dummy.shown', label: 'Dummy shown', cards: ['KD'] }],
    ],
    seatNotes: [],
    notes: ['Dummy bid: none.', 'Points: 1, 2.'],
  })
})

test('a move in Royal Towers leads to the spot of the tower that it names', () => {
  const tower = (base) => ({ cards: [base], buried: [] })
  const towers = [[tower('JC'), tower('QS')], [tower('KH')]]
  const view = { seat: 1, options: {}, table: { towers, discard: [], hands: [0, 0] }, names: ['Ada', 'Bo'] }
  const spots = royalTowers.layout(view).grid.flat()
  const ends = (notation) => {
    const { from, to } = royalTowers.lookOfMove(royalTowers.parseMove(notation).move, view)
    return [from, to].map((id) => spots.find((spot) => spot?.id === id)).map((spot) => spot?.cards?.[0] ?? spot?.label)
  }
  expect(['steal AS QS', 'build 5H KH', 'start AD', 'demolish KH'].map(ends)).toEqual([
    [undefined, 'QS'],
    [undefined, 'KH'],
    [undefined, 'Bo’s tower'],
    ['KH', 'Set aside'],
  ])
})
