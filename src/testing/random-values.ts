import type { Card } from '../cards/card.ts'
import { shuffled } from '../games/expert.ts'
import type { Game, Random, SeatView } from '../games/game.ts'
import { type Field, fieldsOf, shapesOf } from '../games/move-shapes.ts'
import type { Offer } from '../games/picks.ts'

const TRIES = 20

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random(items.length)]
  if (item === undefined) throw new Error('There is nothing to pick.')
  return item
}

const between = (least: number, most: number, random: Random): number => least + random(most - least + 1)

/** The largest targets and limits would only make the same play last longer, so a number stays near `usual`. */
function randomValue(field: Field, usual: unknown, cards: readonly Card[], random: Random): unknown {
  switch (field.kind) {
    case 'card':
      return pick(cards, random)
    case 'cards':
      return Array.from({ length: random(6) }, () => pick(cards, random))
    case 'flag':
      return random(2) === 0
    case 'choice':
      return pick(field.values, random)
    case 'number': {
      const reach = Math.max(2, typeof usual === 'number' ? Math.abs(usual) * 2 : 20)
      const least = Math.max(field.least, -reach)
      return random(5) === 0 ? least : between(least, Math.max(least, Math.min(field.most, reach)), random)
    }
    case 'other':
      return usual
  }
}

/** Seats and options that suit each other. */
export function randomSetup(game: Game, random: Random): { seats: number; options: object } {
  const defaults = game.schemas.options.parse({})
  const usual = new Map(Object.entries(defaults))
  for (let tried = 0; tried < TRIES; tried++) {
    const seats = between(game.minSeats, game.maxSeats, random)
    const chosen = fieldsOf(game.schemas.options).map((field) => [
      field.name,
      randomValue(field, usual.get(field.name), game.pack(defaults, seats), random),
    ])
    const options = game.schemas.options.safeParse(Object.fromEntries(chosen)).data
    if (options && !game.checkOptions(options, seats)) return { seats, options }
  }
  return { seats: game.minSeats, options: defaults }
}

/** Moves that the schema allows, as a stranger might send them. Most are illegal. */
export function strayMoves(game: Game, cards: readonly Card[], count: number, random: Random): object[] {
  const shapes = shapesOf(game.schemas.move)
  return Array.from({ length: count }, () => {
    const { verb, fields } = pick(shapes, random)
    const given = fields.filter(({ optional }) => !optional || random(4) > 0)
    const values = given.map((field) => [field.name, randomValue(field, null, cards, random)])
    return game.schemas.move.safeParse({ type: verb, ...Object.fromEntries(values) }).data ?? []
  }).flat()
}

/** An offer's move with other cards, which the rules may refuse. */
export function randomPick({ move, pick: offered }: Offer, random: Random): object {
  if (!offered) return move
  return { ...move, cards: shuffled(offered.cards, random).slice(0, between(offered.min, offered.max, random)) }
}

/** An offer's move, with cards picked as a player might, and not only as the game's example has them. */
export function randomLegalMove(game: Game, view: SeatView, offer: Offer, random: Random): object {
  const picks = Array.from({ length: offer.pick ? TRIES : 0 }, () => randomPick(offer, random))
  return picks.find((move) => !game.check(view, move)) ?? offer.move
}
