import { plural } from '../protocol/wording.ts'
import type { SeatInMatch } from './seat-events.ts'

const UNITS = { day: 86_400, hour: 3600, minute: 60 }

/** In the largest unit that gives it exactly, or nearly so. It is never rounded up. */
function duration(seconds: number): string {
  const fitting = Object.entries(UNITS).find(([, size]) => seconds % size === 0 || seconds >= 10 * size)
  const [unit, size] = fitting ?? ['second', 1]
  return plural(Math.floor(seconds / size), unit)
}

/** What someone who is invited must know before they accept: how long the match is, and whether it is rated or its deal fixed. */
export function matchTerms({ summary: { clock, practice, rated }, gameLength }: SeatInMatch): string {
  const pace = clock.turnSeconds === null ? 'no clock' : `${duration(clock.turnSeconds)} for each turn`
  const fixed = practice ? 'The deal is fixed, for practice: whoever made the match may know every card. ' : ''
  const bank = clock.bankSeconds > 0 ? ` and ${duration(clock.bankSeconds)} in the bank` : ''
  return `${fixed}It is ${gameLength ? `${gameLength},` : 'played'} with ${pace}${bank}.${rated ? ' It is rated.' : ''}`
}
