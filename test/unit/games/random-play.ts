import { PACK } from '../../../src/cards/card.ts'
import type { Game } from '../../../src/games/game.ts'
import { shapesOf } from '../../../src/games/move-shapes.ts'

export { cardsIn } from '../../../src/cards/card.ts'
export { valueOrThrow as accepted } from '../../../src/engine/rule-error.ts'
export { cardsShown, eventsOf, randomMatch } from '../../../src/testing/random-play.ts'
export { pick } from '../../../src/testing/random-values.ts'

function valuesOf(field): unknown[] {
  if (field.kind === 'choice') return field.values
  if (field.kind === 'flag') return [true, false]
  if (field.kind === 'cards') return [[], PACK.slice(0, 3)]
  if (field.kind === 'card') return [...PACK]
  return Array.from({ length: field.most - field.least + 1 }, (_, index) => field.least + index)
}

/** Every move that the game's schema allows, legal or not, but for lists of cards, of which it has two. */
export function everyMove(game: Game): object[] {
  return shapesOf(game.schemas.move).flatMap(({ verb, fields }) =>
    fields.reduce<object[]>(
      (moves, field) => [
        ...moves.flatMap((move) => valuesOf(field).map((value) => ({ ...move, [field.name]: value }))),
        ...(field.optional ? moves : []),
      ],
      [{ type: verb }],
    ),
  )
}
