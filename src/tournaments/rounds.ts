import { seededRandom } from '../bots/random.ts'
import type { Outage } from '../match/outages.ts'
import { isOver } from '../match/state.ts'
import { DAY, HOUR, SECOND } from '../protocol/durations.ts'
import { accept, type Outcome, refuse } from '../protocol/refusal.ts'
import { cancel, checkOrganiser, notWaiting } from './membership.ts'
import { pairingsByPlayer, pointsOf, sum } from './standings.ts'
import type { PairingState, TournamentState } from './state.ts'
import type { Entrant } from './swiss.ts'

/** What it takes to pair a round, beyond the tournament itself. */
export interface Draw {
  pairSwiss(ranked: Entrant[]): string[][] | null
  blockedBy(player: string): string[]
  newMatchId(): string
}

const LONGEST_WAIT_TO_START = 30 * DAY

/** The most Swiss rounds for which these players can be paired, whatever the results are. */
export function roundsAllowed(players: number): number {
  return players === 2 ? 1 : Math.max(3, Math.ceil(players / 2))
}

function entrantsOf(tournament: TournamentState, draw: Draw): Entrant[] {
  const byPlayer = pairingsByPlayer(tournament)
  const random = seededRandom(`${tournament.seed}:${tournament.pairings.length}`)
  const entrants = tournament.members
    .filter(({ withdrawn }) => !withdrawn)
    .map(({ profile: { id } }) => {
      const own = byPlayer.get(id) ?? []
      return {
        id,
        // A match that is still being played counts as a draw.
        points: pointsOf(id, own) + own.filter((pairing) => !isOver(pairing)).length,
        met: new Set(own.flatMap(({ players }) => players)),
        hadBye: own.some(({ match }) => match === null),
        blocked: new Set(draw.blockedBy(id)),
        lot: random(2 ** 30),
      }
    })
  return entrants.sort((a, b) => b.points - a.points || a.lot - b.lot)
}

function everyPair(entrants: Entrant[]): string[][] {
  return entrants.flatMap(({ id }, index) => entrants.slice(index + 1).map((other) => [id, other.id]))
}

function pairingOf(players: string[], draw: Draw): PairingState {
  return players.length === 2
    ? { players, match: draw.newMatchId(), status: 'waiting', winner: null }
    : { players, match: null, status: 'finished', winner: players[0] ?? null }
}

function cutTo(tournament: TournamentState, rounds: number): TournamentState {
  return { ...tournament, rounds, roundsCutFrom: tournament.roundsCutFrom ?? tournament.rounds, roundClock: null }
}

/** If withdrawals have left too few who can still meet, the round before was the last. */
function pairNextRound(tournament: TournamentState, draw: Draw, now: number): TournamentState {
  const { format, pairings, rounds, roundSeconds } = tournament
  const entrants = entrantsOf(tournament, draw)
  const pairs = format === 'swiss' ? draw.pairSwiss(entrants) : everyPair(entrants)
  if (!pairs || entrants.length < 2) return cutTo(tournament, pairings.length)
  const isLast = roundSeconds === null || pairings.length + 1 === rounds
  return {
    ...tournament,
    pairings: [...pairings, pairs.map((players) => pairingOf(players, draw))],
    roundClock: isLast ? null : { endsAt: now + roundSeconds * SECOND, creditedThrough: now },
  }
}

function begin(tournament: TournamentState, draw: Draw, now: number): TournamentState {
  const players = tournament.members.length
  const rounds = tournament.format === 'swiss' ? (tournament.rounds ?? Math.ceil(Math.log2(players))) : 1
  const begun: TournamentState = { ...tournament, status: 'active', rounds }
  return pairNextRound(rounds > roundsAllowed(players) ? cutTo(begun, roundsAllowed(players)) : begun, draw, now)
}

export function start(
  tournament: TournamentState,
  player: string | null,
  draw: Draw,
  now: number,
): Outcome<TournamentState> {
  const refusal = checkOrganiser(tournament, player, 'start the tournament')
  if (refusal) return refusal
  if (tournament.status === 'cancelled') return notWaiting(tournament)
  if (tournament.status !== 'waiting') return accept(tournament)
  return tournament.members.length < 2
    ? refuse('match-not-full', 'A tournament needs two players. Its organiser plays only after joining it.')
    : accept(begin(tournament, draw, now))
}

/** When `advance` next has something to do: 0 for at once. */
export function nextStepAt({ status, startsAt, createdAt, roundClock, pairings }: TournamentState): number | null {
  if (status === 'waiting') return startsAt ?? createdAt + LONGEST_WAIT_TO_START
  if (status !== 'active') return null
  if (roundClock) return pairings.at(-1)?.every(isOver) ? 0 : roundClock.endsAt
  return pairings.every((round) => round.every(isOver)) ? 0 : null
}

/** Starts the tournament, pairs its next round or ends it, if that is due. It ends only once every result is in. */
export function advance(tournament: TournamentState, draw: Draw, now: number): TournamentState {
  const due = nextStepAt(tournament)
  if (due === null || due > now) return tournament
  if (tournament.roundClock) return advance(pairNextRound(tournament, draw, now), draw, now)
  if (tournament.status === 'active') return { ...tournament, status: 'finished' }
  if (tournament.startsAt === null) return cancel(tournament, 'expired')
  return tournament.members.length < 2 ? cancel(tournament, 'too-few-players') : begin(tournament, draw, now)
}

/** Gives the round back the time for which nobody could move. */
export function giveTimeBack(tournament: TournamentState, outages: Outage[]): TournamentState {
  const { roundClock } = tournament
  if (!roundClock) return tournament
  const { endsAt, creditedThrough } = roundClock
  const lost = sum(outages.map(({ from, until }) => Math.max(0, until - Math.max(from ?? until, creditedThrough))))
  if (lost === 0) return tournament
  return { ...tournament, roundClock: { endsAt: endsAt + lost, creditedThrough: outages.at(-1)?.until ?? 0 } }
}

/** The last moment at which the round still has its whole time ahead of it. */
export function wholeRoundLeftUntil({ roundClock, roundSeconds }: TournamentState): number | null {
  return roundClock && roundClock.endsAt - (roundSeconds ?? 0) * SECOND
}

/** Gives the round its time afresh, and some to spare: every member hears of a new end, so it must move seldom. */
export function restartRound(tournament: TournamentState, now: number): TournamentState {
  const whole = (tournament.roundSeconds ?? 0) * SECOND
  const spare = Math.min(DAY, Math.max(HOUR, whole))
  return { ...tournament, roundClock: { endsAt: now + whole + spare, creditedThrough: now } }
}
