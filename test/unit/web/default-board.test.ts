import { expect, test, vi } from 'vitest'
import { engineFor } from '../../../src/engine/index.ts'
import { SERVED } from '../../../src/games/served.ts'
import { admits, isReady, moveOf, offersOf, sparePile, wayOf } from '../../../src/web/boards/default/offers.ts'
import { lookOf } from '../../../src/web/rules/look.ts'
import boardless from '../../games/boardless.ts'
import { jumble } from '../../games/jumble.ts'

const GAMES = [...SERVED, ...boardless]
const { newMatch } = engineFor(GAMES)

function offersAt(game, { options, table, you }) {
  const { grid } = lookOf(game, { options, table, names: ['A', 'B'], ...you })
  const onTable = grid.flat().flatMap((spot) => (spot ? { ...spot, id: `pile:${spot.id}` } : []))
  const piles = [...onTable, { id: 'hand', cards: you.hand }]
  return offersOf(you.legalMoves, [...sparePile(you.legalMoves, piles), ...piles])
}

test.for(GAMES)('each legal move of $name can be made by tapping what the board shows', (game) => {
  const match = newMatch({ game: game.id, seats: 2, seed: 'taps' })
  for (let step = 0; step < 60 && match.turn; step++) {
    const view = match.view(match.turn.seat)
    const { offers, piles } = offersAt(game, view)
    const shown = piles.flatMap(({ id, handles }) => handles?.map(({ id }) => id) ?? id)
    expect(offers.map(({ move }) => move)).toEqual(view.you.legalMoves)
    for (const offer of offers) {
      const taps = wayOf(offer.move, offers).slice(0, -1)
      expect(shown).toEqual(expect.arrayContaining(taps))
      expect(taps.every((_, index) => admits(offer, taps.slice(0, index + 1)))).toBe(true)
      expect(isReady(offer, taps), offer.move.notation).toBe(true)
      expect(moveOf(offer, taps).notation.split(' ').sort()).toEqual(offer.move.notation.split(' ').sort())
    }
    match.play(offers[(step * 7) % offers.length].move.notation)
  }
})

test('a pick of one copy does not take both', () => {
  const pick = { cards: ['7H', '2C'], min: 1, max: 2, prefix: 'show' }
  const move = { move: { type: 'show', cards: ['7H'] }, notation: 'show 7H', from: 'hand', to: null, pick }
  const [offer] = offersOf([move], [{ id: 'hand', cards: ['2C', '7H', '7H', 'AC'] }]).offers
  const tries = [['7H.1', '2C'], ['7H', '7H.1'], ['AC']]
  expect(tries.map((picked) => admits(offer, picked))).toEqual([true, false, false])
})

test('a layout that is no layout gives way to a plain one', () => {
  vi.spyOn(console, 'error').mockImplementationOnce(() => {})
  const scene = { options: { look: 'nonsense' }, table: { discards: ['JK'] }, names: [], seat: null, hand: null }
  expect(lookOf(jumble, scene)).toMatchObject({
    grid: [[{ label: 'Discards', cards: ['JK'] }]],
    notes: ['Jumble has a fault in its layout, so this is a plain one.'],
  })
})
