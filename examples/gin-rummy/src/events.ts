// What this game adds to a match's log, beside the deals, draws and moves that every game has.
import { defineEvent, z } from 'postcard/game'
import { schemas, showdownSchema } from './schemas.ts'
import { describeShowdown } from './words.ts'

export const events = [
  defineEvent({
    type: 'deal.won',
    description: 'A knock ended a deal, and both hands were shown.',
    data: { deal: z.int(), showdown: showdownSchema },
    text: ({ showdown }, { names }) => describeShowdown(showdown, names),
  }),
  defineEvent({
    type: 'deal.died',
    description: 'A deal ended with no knock, and so with no score.',
    data: { deal: z.int() },
    text: ({ deal }) => `Nobody knocked, so deal ${deal} is dead and scores nothing.`,
  }),
  defineEvent({
    type: 'target.reached',
    description: 'A seat reached the target, and the bonuses were added.',
    data: { scores: schemas.table.shape.scores },
    text({ scores }, { actor, names }) {
      const totals = scores.map(({ points, bonus }, seat) => `${names[seat]} ${points + bonus}`)
      return `${actor} reached the target. With bonuses: ${totals.join(', ')}.`
    },
  }),
]
