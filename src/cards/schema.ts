import * as z from 'zod'
import { PACK } from './card.ts'
import { parseCard } from './spelling.ts'

export const cardSchema = z.enum(PACK).meta({ id: 'Card', description: 'A card: its rank, then its suit.' })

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
