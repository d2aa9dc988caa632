import type { JSX } from 'preact'
import type { RatingPoint } from '../../client/index.ts'
import { ratedMatches } from './words.ts'

const FIRST_RATING = 1500
const STEP = 50

const day = (time: string): string => new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' })

/** One step for each match, however far apart they were. `points` are newest first, and `isWhole` if they are all there. */
export function Chart({ points, isWhole }: { points: RatingPoint[]; isWhole: boolean }): JSX.Element | null {
  const [last, first] = [points[0], points.at(-1)]
  if (!last || !first) return null
  const ratings = [...(isWhole ? [FIRST_RATING] : []), ...points.map(({ rating }) => rating).reverse()]
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)]
  const floor = Math.floor((lowest - 1) / STEP) * STEP
  const ceiling = Math.ceil((highest + 1) / STEP) * STEP
  const line = ratings.map((rating, index) => `${index},${ceiling - rating}`).join(' ')
  const matches = `${isWhole ? '' : 'the last '}${ratedMatches(points.length)}`
  return (
    <div
      class="rating-chart muted"
      role="img"
      aria-label={`From ${ratings[0]} to ${last.rating} over ${matches}. Lowest ${lowest}, highest ${highest}.`}
    >
      <div class="scale">
        <span>{ceiling}</span>
        <span>{floor}</span>
      </div>
      <svg viewBox={`0 0 ${ratings.length - 1} ${ceiling - floor}`} preserveAspectRatio="none" aria-hidden="true">
        <polyline points={line} />
      </svg>
      <div class="days">
        <span>{day(first.at)}</span>
        <span>{day(last.at)}</span>
      </div>
    </div>
  )
}
