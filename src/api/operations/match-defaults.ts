import { matchSchema } from '../../protocol/matches.ts'
import { PLAIN } from './operation.ts'

export const LOOKING = { ...PLAIN, tag: 'Matches', method: 'GET', access: 'open' } as const
export const ACTING = {
  ...PLAIN,
  tag: 'Matches',
  method: 'POST',
  access: 'play',
  answer: matchSchema,
  drawn: true,
  forOneMatch: true,
} as const
export const FROM_A_SEAT = { ...ACTING, seated: true } as const
