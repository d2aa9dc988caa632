import type { Setup } from '../setup.ts'

export const setup: Setup = {
  blurb: 'Build down in red and black, and be the first to empty your hand.',
  emblem: ['KS', 'QH', 'JC'],
  defaults: { maxDeals: 1 },
  options: {
    maxDeals: {
      label: 'Length',
      note: 'A full match to 25 takes about 180 turns with two seats: months, at a turn a day.',
      choices: [
        [1, 'One deal'],
        [3, 'Up to three deals'],
        [5, 'Up to five deals'],
        [50, 'A full match, to the target score'],
      ],
      prominent: true,
    },
    scoring: {
      label: 'Scoring',
      choices: [
        ['points', 'Penalty points: lowest wins'],
        ['chips', 'Chips: highest wins'],
      ],
    },
    target: {
      label: 'Target score',
      note: 'The match ends when someone reaches it.',
      isIdle: ({ maxDeals }) => maxDeals === 1,
    },
    handSize: { label: 'Cards in a hand', note: 'At most 48 can be dealt in all.' },
    drawFirst: { label: 'Draw first', note: 'You draw at the start of your turn, not at its end.' },
    compulsoryKings: { label: 'Kings must be played', note: 'You cannot end a turn with a king in your hand.' },
  },
}
