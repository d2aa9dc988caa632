import { matchSchema } from '../../protocol/matches.ts'

export const LOOKING = { tag: 'Matches', method: 'GET', access: 'open' } as const
export const ACTING = {
  tag: 'Matches',
  method: 'POST',
  access: 'play',
} as const
export const FROM_A_SEAT = { ...ACTING, seated: true } as const
export const HOSTING = { ...ACTING, seated: 'or-organiser' } as const
export const ANSWERS_MATCH = { answer: matchSchema, drawn: true } as const
