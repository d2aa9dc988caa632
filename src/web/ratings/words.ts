import type { Rating, RatingChange, Reliability } from '../../client/index.ts'
import { plural } from '../shell/words.ts'

export const ratedMatches = (count: number): string => `${count} rated ${count === 1 ? 'match' : 'matches'}`

export function describeRating({ rating, provisional }: Rating): string {
  return `rated ${provisional ? 'about ' : ''}${rating}`
}

export function describeReliability({ turns, onTime }: Reliability): string {
  return `${onTime} of ${plural(turns, 'turn')} on time`
}

/** Such as "1512 (+12)". */
export function describeChange({ before, after }: RatingChange): string {
  return `${after} (${after === before ? 'no change' : (after > before ? '+' : '−') + Math.abs(after - before)})`
}
