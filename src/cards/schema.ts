import * as z from 'zod'
import { EVERY_CARD } from './card.ts'
import { parseCard } from './spelling.ts'

/** A card in a table or an event. */
export const cardSchema = z
  .enum(EVERY_CARD)
  .meta({ id: 'Card', description: 'A card: its rank, then its suit. `JK` is a joker, in a game that has them.' })

/** A card in a move. It takes any common spelling, and gives the usual one. */
export const cardInputSchema = z
  .string()
  .describe('A card in any common spelling, such as `7H`, `th`, `7♥`, `♣4` or `ten of hearts`.')
  .transform((text, context) => {
    const parsed = parseCard(text)
    if (parsed.ok) return parsed.card
    context.issues.push({ code: 'custom', message: parsed.detail, input: text })
    return z.NEVER
  })
  .pipe(cardSchema)
