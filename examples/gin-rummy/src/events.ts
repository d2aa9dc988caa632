// What this game adds to a match's log, beside the deals, draws and moves that every game has.
import { defineEvent, z } from 'postcard/game'
import { shownHandSchema, winSchema } from './schemas.ts'
import { describeHand, describeWin } from './words.ts'

export const events = [
  defineEvent({
    type: 'hand.shown',
    description: 'A seat laid out its hand after a knock.',
    data: shownHandSchema.shape,
    text: (hand, { actor }) => `${actor} ${describeHand(hand)}.`,
  }),
  defineEvent({
    type: 'deal.won',
    description: 'A seat scored for a deal.',
    data: winSchema.shape,
    text: (win, { actor }) => `${actor} ${describeWin(win)}.`,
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
    data: { bonus: z.int() },
    text: ({ bonus }, { actor }) => `${actor} reached the target, and got ${bonus} in bonuses.`,
  }),
]
