import type { Game } from '../games/game.ts'
import { checkMatchRequest } from '../match/create.ts'
import type { Profile } from '../match/state.ts'
import { DAY, SECOND } from '../protocol/durations.ts'
import { accept, type Outcome, type Refusal, refuseField } from '../protocol/refusal.ts'
import type { CreateTournamentBody } from '../protocol/tournaments.ts'
import type { Plan, TournamentState } from './state.ts'

const ROUND_SECONDS = (14 * DAY) / SECOND
const LATEST_START = 90 * DAY

export function checkPlan(game: Game, body: CreateTournamentBody): Outcome<Plan> {
  const { title, format, rounds = null, roundSeconds = null, startsAt, options, ...shared } = body
  if (game.minSeats > 2)
    return refuseField('/game', `A tournament’s matches have two seats, and ${game.name} needs more.`)
  if (shared.clock.turnSeconds === null)
    return refuseField('/clock/turnSeconds', 'A tournament needs a clock, or one player could stall it.')
  const isSwiss = format === 'swiss'
  if (!isSwiss && (rounds ?? roundSeconds) !== null)
    return refuseField(rounds ? '/rounds' : '/roundSeconds', 'A round robin plays all its matches at once.')
  const match = checkMatchRequest(game, {
    ...shared,
    options: { ...game.shortOptions, ...options },
    seats: 2,
    bots: [],
    title: null,
    autoStart: true,
    practice: null,
  })
  if (!match.ok) return match
  return accept({
    title,
    format,
    rounds,
    roundSeconds: isSwiss ? (roundSeconds ?? ROUND_SECONDS) : null,
    startsAt: startsAt === null ? null : Date.parse(startsAt),
    rulesVersion: game.rulesVersion,
    settings: match.value.settings,
  })
}

/** Apart from the other checks, since a repeat of a request must pass however late it comes. */
export function checkStartTime({ startsAt }: Plan, now: number): Refusal | null {
  if (startsAt === null || (startsAt > now && startsAt <= now + LATEST_START)) return null
  return refuseField('/startsAt', startsAt > now ? 'Must be within 90 days.' : 'That time has passed.')
}

export function createTournament(
  id: string,
  plan: Plan,
  organiser: Profile,
  secrets: Pick<TournamentState, 'inviteCode' | 'seed'>,
  now: number,
): TournamentState {
  return {
    id,
    ...plan,
    ...secrets,
    status: 'waiting',
    cancelReason: null,
    createdAt: now,
    organiser,
    roundsCutFrom: null,
    roundClock: null,
    leavers: [],
    barred: [],
    members: [],
    pairings: [],
  }
}
