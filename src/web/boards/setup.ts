import type { PlayingCard } from './playing-card.tsx'

export type OptionValue = string | number | boolean
export type OptionValues = Record<string, OptionValue>
export type Cards = Parameters<typeof PlayingCard>[0]['card'][]

export interface OptionWords {
  label: string
  note?: string
  /** The values to offer, each with its words. Without them, the option's schema decides. */
  choices?: [OptionValue, string][]
  /** Shown beside the game, not among the house rules. */
  prominent?: boolean
}

/** How a game is offered to someone who is about to start one. */
export interface Setup {
  blurb: string
  /** A few cards that show what the game is about. */
  emblem: Cards
  /** Where the table's defaults differ from the API's. */
  defaults: OptionValues
  options: Record<string, OptionWords>
}

const SETUPS: Record<string, Setup> = {
  'kings-corners': {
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
      target: { label: 'Target score', note: 'The match ends when someone reaches it.' },
      handSize: { label: 'Cards in a hand', note: 'At most 48 can be dealt in all.' },
      drawFirst: { label: 'Draw first', note: 'You draw at the start of your turn, not at its end.' },
      compulsoryKings: { label: 'Kings must be played', note: 'You cannot end a turn with a king in your hand.' },
    },
  },
  'royal-towers': {
    blurb: 'A race for two: raise two towers in one suit each, or steal your rival’s.',
    emblem: ['AD', '7D', 'QD'],
    defaults: {},
    options: {
      earlyCap: { label: 'Cap early', note: 'A tower may be capped at any height. Numbers then go in under the cap.' },
      maxTurns: { label: 'Turn limit', note: 'The match is a draw after this many turns, counting both players.' },
    },
  },
}

export function setupOf(game: string): Setup {
  return SETUPS[game] ?? { blurb: '', emblem: ['AS', 'AH'], defaults: {}, options: {} }
}
