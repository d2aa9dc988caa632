import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { linesOf } from '../../src/pictures/rows.ts'
import { widthOfPile } from '../../src/pictures/spot.ts'

const WIDTH = 688
const spot = (count, column) => ({ row: 0, column, cards: Array(count).fill('7H'), faceDown: 0, spread: true })

test('a row without gaps is centred, and gives each pile the room to show every card', () => {
  const counts = fc.array(fc.integer({ min: 0, max: 26 }), { minLength: 1, maxLength: 12 })
  const check = (sizes) => {
    const spots = sizes.map(spot)
    const lines = linesOf(spots, WIDTH)
    expect(lines.flatMap(({ cells }) => cells.map((cell) => cell.spot))).toEqual(spots)
    for (const { scale, cells } of lines) {
      const [left, right] = [cells[0].x - cells[0].room / 2, cells.at(-1).x + cells.at(-1).room / 2]
      expect(left).toBeGreaterThanOrEqual(0)
      expect(left).toBeCloseTo(WIDTH - right)
      for (const cell of cells) expect(cell.room + 0.01).toBeGreaterThanOrEqual(widthOfPile(cell.spot) * scale)
    }
  }
  fc.assert(fc.property(counts, check), { seed: 1 })
})

test('a row with a gap keeps to the columns', () => {
  expect(linesOf([spot(1, 1)], 600)[0].cells[0].x).toBe(300)
  expect(linesOf([spot(1, 0), spot(9, 2)], 600)[0].cells.map(({ x }) => x)).toEqual([100, 500])
})
