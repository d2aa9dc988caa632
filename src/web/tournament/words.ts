import type { ListedTournament, OwnTournament } from '../../client/index.ts'
import { localTime } from '../shell/words.ts'

export const FORMATS = { swiss: 'Swiss', 'round-robin': 'Round robin' }

/** Such as "Round 2 of 4." */
export function describeStage({ status, format, round, rounds, startsAt }: ListedTournament | OwnTournament): string {
  if (status === 'waiting') return startsAt ? `Starts ${localTime(startsAt)}.` : 'Not started yet.'
  if (status === 'active') return format === 'swiss' ? `Round ${round} of ${rounds}.` : 'Being played.'
  return status === 'finished' ? 'Finished.' : 'Cancelled.'
}
