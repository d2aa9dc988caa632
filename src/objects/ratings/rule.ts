import glicko2 from 'glicko2-lite'

/** What is known of one player's strength at one game. */
export interface Strength {
  rating: number
  deviation: number
  /** Their matches, each by how much it counted. */
  evidence: number
}

export interface Tuning {
  /** A newcomer's. */
  deviation: number
  volatility: number
  /** With `n` opponents, the result against each has the weight `n ** -damping`, since one hand's luck is in them all. */
  damping: number
}

/** From `npm run ratings`. The library's own numbers are for chess, and take a lucky run for skill. */
export const TUNING: Tuning = { deviation: 120, volatility: 0.06, damping: 1 }

export const FIRST_RATING = 1500
/** A rating is provisional until it has this much evidence. */
export const ENOUGH_EVIDENCE = 10

// However often two players meet in a week, it counts for no more than this many matches.
const MEETINGS_A_WEEK = 4
const LEAST_WEIGHT = 0.01
// New accounts are free, so results against provisional players fade out over this range of one's own rating.
const NEWCOMERS_FADE = { from: 1600, to: 1750 }

export function newcomer({ deviation }: Tuning = TUNING): Strength {
  return { rating: FIRST_RATING, deviation, evidence: 0 }
}

export function isProvisional({ evidence }: Pick<Strength, 'evidence'>): boolean {
  // Sixths of a match do not add up exactly.
  return evidence < ENOUGH_EVIDENCE - 1e-9
}

/** The weight of two players' next meeting, given the sum of the weights of those in the last week. */
export function meetingWeight(earlier: number): number {
  const weight = 1 - earlier / MEETINGS_A_WEEK
  return weight < LEAST_WEIGHT ? 0 : weight
}

function trust(own: Strength, opponent: Strength): number {
  const { from, to } = NEWCOMERS_FADE
  return isProvisional(opponent) ? Math.max(0, Math.min(1, (to - own.rating) / (to - from))) : 1
}

export interface Finisher {
  strength: Strength
  /** Lower is better, and equal ranks tie. */
  rank: number
}

/** Each seat's strength after a match, which counts as a result against each other seat. */
export function rateMatch<Seat extends Finisher>(
  seats: Seat[],
  weightOf: (seat: Seat, other: Seat) => number,
  { volatility, damping }: Tuning = TUNING,
): (Seat & { after: Strength })[] {
  const opponents = seats.length - 1
  return seats.map((seat) => {
    const own = seat.strength
    const after = { ...own }
    for (const other of seats.filter((each) => each !== seat)) {
      const [theirs, score] = [other.strength, (1 + Math.sign(other.rank - seat.rank)) / 2]
      const alone = glicko2(own.rating, own.deviation, volatility, [[theirs.rating, theirs.deviation, score]])
      const weight = weightOf(seat, other)
      const share = weight * opponents ** -damping
      after.rating += share * trust(own, theirs) * (alone.rating - own.rating)
      after.deviation += share * (alone.rd - own.deviation)
      after.evidence += weight / opponents
    }
    return { ...seat, after }
  })
}
