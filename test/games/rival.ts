// Tricks again, but it means something else by `trick.won` than Tricks does, and by `chips.paid` than Kings Corners does.
import * as z from 'zod'
import { defineEvent } from '../../src/games/events.ts'
import { tricks } from './tricks.ts'

const retold = (event) =>
  event.type === 'trick.won'
    ? [
        { type: 'trick.won', seat: event.seat, grade: 'fine' },
        { type: 'chips.paid', seat: event.seat, colour: 'red' },
      ]
    : event

export const rival = {
  ...tricks,
  id: 'rival',
  name: 'Rival',
  events: [
    tricks.events[0],
    defineEvent({
      type: 'trick.won',
      description: 'A trick was graded.',
      data: { grade: z.string() },
      text: ({ grade }, { actor }) => `${actor} won a ${grade} trick.`,
    }),
    defineEvent({
      type: 'chips.paid',
      description: 'A seat was paid a chip.',
      data: { colour: z.string() },
      text: ({ colour }, { actor }) => `${actor} got a ${colour} chip.`,
    }),
  ],
  apply(state, move, shuffle) {
    const step = tricks.apply(state, move, shuffle)
    return { ...step, events: step.events.flatMap(retold) }
  },
}
