import * as z from 'zod'
import { anyTableSchema, cardSchema, defineEvent, plural, seatNumberSchema } from '../index.ts'

export const EVENTS = [
  defineEvent({
    type: 'deal.ended',
    description: 'A deal was scored, and all hands shown.',
    data: {
      deal: z.int(),
      wentOut: seatNumberSchema.nullable(),
      hands: z.array(z.array(cardSchema)),
      penalties: z.array(z.int()),
      table: anyTableSchema,
    },
    text({ deal, wentOut, penalties }, { names }) {
      const how = wentOut === null ? 'nobody could go on' : `${names[wentOut]} went out`
      const bySeat = penalties.map((penalty, seat) => `${names[seat]} ${penalty}`)
      return `Deal ${deal} ended: ${how}. Penalties: ${bySeat.join(', ')}.`
    },
  }),
  defineEvent({
    type: 'chips.paid',
    description: 'A seat paid for a turn in which it played no card.',
    data: { chips: z.int() },
    text: ({ chips }, { actor }) => `${actor} paid ${plural(chips, 'chip')} for playing no card.`,
  }),
]

export type KingsCornersEventType = (typeof EVENTS)[number]
