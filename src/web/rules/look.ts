import * as z from 'zod'
import { cardSchema } from '../../cards/schema.ts'
import type { Game } from '../../games/game.ts'
import { layoutFor, PLAIN_LOOK } from '../../games/layout.ts'

const spotSchema = z.object({
  id: z.string(),
  label: z.string(),
  cards: z.array(cardSchema).default([]),
  faceDown: z.number().default(0),
  spread: z.boolean().default(true),
  note: z.string().nullish(),
})

const lookSchema = z.object({
  grid: z.array(z.array(spotSchema.nullish())),
  seatNotes: z.array(z.string().nullish()),
  notes: z.array(z.string()),
  hand: z.array(cardSchema).nullable(),
})

/** A game's layout, with its defaults filled in. Unlike the API's, it keeps the gaps at the end of a row. */
export type Look = z.output<typeof lookSchema>
export type LookSpot = z.output<typeof spotSchema>

/** A fault in a game's layout must not stop its match, so the table is then laid out as if the game had none. */
export function lookOf(game: Game, scene: Parameters<typeof layoutFor>[1]): Look {
  try {
    return lookSchema.parse(layoutFor(game, scene))
  } catch (error) {
    console.error(`The layout of ${game.id} failed.`, error)
    const plain = lookSchema.parse(layoutFor(PLAIN_LOOK, scene))
    return { ...plain, notes: [...plain.notes, `${game.name} has a fault in its layout, so this is a plain one.`] }
  }
}
