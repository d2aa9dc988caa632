import * as z from 'zod'
import { cardInputSchema, cardSchema } from '../index.ts'

export const optionsSchema = z.strictObject({
  earlyCap: z
    .boolean()
    .default(false)
    .describe('House rule: a tower may be capped at any height, and numbers then go in under the cap.'),
  maxTurns: z.int().min(10).max(2000).default(400).describe("The match is drawn after this many turns, both seats'."),
})

export const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('draw').describe('Take a card; then start, build or discard.'),
    from: z.enum(['stock', 'discard']).describe('The pile whose top card you take.'),
  }),
  z.strictObject({
    type: z.literal('start').describe('Start a tower.'),
    card: cardInputSchema.describe('The royal that becomes its base.'),
  }),
  z.strictObject({
    type: z.literal('build').describe('Add a card to one of your towers.'),
    card: cardInputSchema.describe('The card to add.'),
    tower: cardInputSchema.describe("The tower's base."),
  }),
  z.strictObject({
    type: z.literal('discard').describe('Put a card on the discard pile.'),
    card: cardInputSchema.describe('The card to discard.'),
  }),
  z.strictObject({
    type: z.literal('demolish').describe('Set one of your towers aside.'),
    tower: cardInputSchema.describe("The tower's base."),
  }),
  z.strictObject({
    type: z.literal('steal').describe("Take one of your opponent's towers."),
    card: cardInputSchema.describe("A royal of the tower's suit that outranks its base."),
    tower: cardInputSchema.describe("The tower's base."),
  }),
  z.strictObject({ type: z.literal('trade').describe('Set your hand aside, and draw two cards fewer.') }),
])

const count = z.int().min(0)

const towerSchema = z.object({
  cards: z.array(cardSchema).describe('The cards that give it height, base first.'),
  buried: z.array(cardSchema).describe('The bases that it had before it was stolen, oldest first.'),
})

export const tableSchema = z.object({
  phase: z.enum(['choose', 'place']).describe('`place` after a draw, and `choose` otherwise.'),
  stock: count.describe('How many cards are left to draw.'),
  aside: count.describe('How many cards are set aside until the next reshuffle.'),
  discard: z.array(cardSchema).describe('The discard pile, bottom first.'),
  hands: z.array(count).describe('How many cards each seat holds.'),
  towers: z.array(z.array(towerSchema)).describe("Each seat's towers, in the order in which it got them."),
})

export type RoyalTowersOptions = z.output<typeof optionsSchema>
export type RoyalTowersMove = z.output<typeof moveSchema>
export type RoyalTowersTable = z.output<typeof tableSchema>
export type Tower = z.output<typeof towerSchema>
