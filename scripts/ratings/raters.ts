import {
  FIRST_RATING,
  meetingWeight,
  newcomer,
  rateMatch,
  type Strength,
  type Tuning,
} from '../../src/objects/ratings/rule.ts'
import { mean } from '../statistics.ts'
import { type ClubMatch, MEMBERS } from './club.ts'

/** A way of rating a club's members, from nothing. */
export interface Rater {
  rating(member: number): number
  /** The chance that `a` ranks above `b`. */
  chance(a: number, b: number): number
  learn(match: ClubMatch, day: number): void
}

const POINTS_PER_LOG_ODDS = 400 / Math.LN10

const logistic = (points: number): number => 1 / (1 + Math.exp(-points / POINTS_PER_LOG_ODDS))
const scoreOf = ({ ranks }: ClubMatch, seat: number, other: number): number =>
  (1 + Math.sign((ranks[other] ?? 0) - (ranks[seat] ?? 0))) / 2

/** With several seats, K is shared between the opponents. */
export function elo(k: number): Rater {
  const ratings = new Map<number, number>()
  const rating = (member: number): number => ratings.get(member) ?? FIRST_RATING
  const chance = (a: number, b: number): number => logistic(rating(a) - rating(b))
  return {
    rating,
    chance,
    learn(match) {
      const { members } = match
      const surprises = members.map((a, seat) =>
        mean(members.flatMap((b, other) => (a === b ? [] : scoreOf(match, seat, other) - chance(a, b)))),
      )
      for (const [seat, member] of members.entries()) ratings.set(member, rating(member) + k * (surprises[seat] ?? 0))
    },
  }
}

/** The server's rule, with its discounts for newcomers and for meeting again within a week. */
export function ours(tuning: Tuning): Rater {
  const strengths = new Map<number, Strength>()
  const of = (member: number): Strength => strengths.get(member) ?? newcomer(tuning)
  let meetings: { pair: number; day: number; weight: number }[] = []
  return {
    rating: (member) => of(member).rating,
    chance(a, b) {
      // Glicko's own forecast, which is the more cautious the less it knows.
      const doubt = Math.hypot(of(a).deviation, of(b).deviation) / POINTS_PER_LOG_ODDS
      return logistic((of(a).rating - of(b).rating) / Math.sqrt(1 + (3 * doubt ** 2) / Math.PI ** 2))
    },
    learn({ members, ranks }, day) {
      const recent = meetings.filter((meeting) => meeting.day > day - 7)
      meetings = [...recent]
      const rated = rateMatch(
        members.map((member, seat) => ({ member, strength: of(member), rank: ranks[seat] ?? 0 })),
        (seat, other) => {
          const pair = seat.member * MEMBERS + other.member
          const weight = meetingWeight(recent.reduce((sum, met) => sum + (met.pair === pair ? met.weight : 0), 0))
          meetings.push({ pair, day, weight })
          return weight
        },
        tuning,
      )
      for (const { member, after } of rated) strengths.set(member, after)
    },
  }
}

export interface Verdict {
  /** Over every pair of seats, each foretold before its match was learned. */
  logLoss: number
  /** Where the strongest member stands at the end, from 1. */
  placeOfBest: number
}

/** Everyone plays one match a day. */
export function judge(rater: Rater, season: ClubMatch[]): Verdict {
  const losses = season.flatMap((match, index) => {
    const pairs = match.members.flatMap((a, seat) =>
      match.members.slice(0, seat).map((b, other) => {
        const [chance, score] = [rater.chance(a, b), scoreOf(match, seat, other)]
        return -score * Math.log(chance) - (1 - score) * Math.log(1 - chance)
      }),
    )
    rater.learn(match, Math.floor((index * match.members.length) / MEMBERS))
    return pairs
  })
  const ahead = [...Array(MEMBERS).keys()].filter((member) => rater.rating(member) > rater.rating(0))
  return { logLoss: mean(losses), placeOfBest: 1 + ahead.length }
}
