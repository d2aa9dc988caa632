import { expect, test } from 'vitest'
import { bot, newMatch } from '../../src/engine/index.ts'
import { preview } from '../../src/engine/preview.ts'
import { SERVED } from '../../src/games/served.ts'

const shown = ({ table, scores, you }) => ({ table, scores, hand: you.hand, legalMoves: you.legalMoves })

test.each(SERVED.flatMap((game) => [game.minSeats, game.maxSeats].map((seats) => [game.id, seats])))(
  'a preview of %s at %i seats, made from a view alone, shows what playing the moves does',
  (game, seats) => {
    const match = newMatch({ game, seats, seed: 'preview' })
    let [start, moves, previews] = [null, [], 0]
    for (let count = 0; count < 300 && match.turn; count++) {
      const view = match.view(match.turn.seat)
      const chosen = JSON.stringify(bot(count % 3 ? 'standard' : 'random')(view))
      const { notation, final } = view.you.legalMoves.find(({ move }) => JSON.stringify(move) === chosen)
      start ??= view
      match.play(notation)
      if (final) [start, moves] = [null, []]
      else {
        moves.push(notation)
        expect(shown(preview(start, moves))).toEqual(shown(match.view(view.you.seat)))
        previews += 1
      }
    }
    expect(previews).toBeGreaterThan(10)
  },
)

test('an unknown game, an unknown version of its rules and a refused move are left to the server', () => {
  const match = newMatch({ game: 'kings-corners', seats: 2, seed: 'hello', firstSeat: 0 })
  const view = match.view(match.turn.seat)
  const { notation } = view.you.legalMoves.find(({ final }) => !final)
  expect(preview(view, [notation])).not.toBeNull()
  expect(preview({ ...view, game: 'snap' }, [notation])).toBeNull()
  expect(preview({ ...view, rulesVersion: 99 }, [notation])).toBeNull()
  expect(preview(view, [notation, notation])).toBeNull()
})
