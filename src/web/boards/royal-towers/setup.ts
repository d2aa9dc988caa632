import type { Setup } from '../setup.ts'

export const setup: Setup = {
  blurb: 'A race for two: raise two towers in one suit each, or steal your rival’s.',
  emblem: ['AD', '7D', 'QD'],
  defaults: {},
  options: {
    earlyCap: { label: 'Cap early', note: 'A tower may be capped at any height. Numbers then go in under the cap.' },
    maxTurns: { label: 'Turn limit', note: 'The match is a draw after this many turns, counting both players.' },
  },
}
