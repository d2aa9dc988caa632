import { playerSeat } from '../match/seats.ts'
import { isOver, type SeatState } from '../match/state.ts'
import type { MatchReport, Orders } from '../match/tournament.ts'
import { withdraw } from './membership.ts'
import { isGone, memberOf, type PairingState, type TournamentState } from './state.ts'
import { titleOf } from './view.ts'

function find({ pairings }: TournamentState, match: string): { round: number; pairing: PairingState } | null {
  for (const [index, round] of pairings.entries()) {
    const pairing = round.find((each) => each.match === match)
    if (pairing) return { round: index + 1, pairing }
  }
  return null
}

function seatFor(tournament: TournamentState, player: string): SeatState {
  const profile = memberOf(tournament, player)?.profile
  if (!profile) throw new Error('A pairing names a player who is no member.')
  // The match then asks the player's own object, and deals with a deleted or suspended account as any match does.
  return { ...playerSeat(profile), ...(isGone(profile) && { profileRevision: -1 }) }
}

/** All that one of its matches must know of the tournament as it now stands. */
export function ordersFor(tournament: TournamentState, match: string): Orders {
  const found = find(tournament, match)
  if (!found) throw new Error('The tournament has no such match.')
  const { players, status } = found.pairing
  const { id, rulesVersion, settings, organiser } = tournament
  const place = { id, title: titleOf(tournament), round: found.round, revision: organiser.revision }
  const seats = status === 'waiting' ? players.map((player) => seatFor(tournament, player)) : null
  return {
    tournament: place,
    founding: seats && { id: match, rulesVersion, settings, seats, host: 0, origin: { tournament: place } },
    withdrawn: players.filter((player) => memberOf(tournament, player)?.withdrawn),
  }
}

/**
 * Takes note of how a match stands, or with null that it has been lost. The first result is the only one, so a report
 * may come twice, late or out of order.
 */
export function noteReport(tournament: TournamentState, match: string, report: MatchReport | null): TournamentState {
  const pairing = find(tournament, match)?.pairing
  const status = report?.status ?? 'cancelled'
  if (!pairing || isOver(pairing) || pairing.status === status) return tournament
  const noted: PairingState = { ...pairing, status, winner: pairing.players[report?.winner ?? -1] ?? null }
  const pairings = tournament.pairings.map((round) =>
    round.includes(pairing) ? round.map((each) => (each === pairing ? noted : each)) : round,
  )
  const absent = pairing.players[report?.absent ?? -1]
  return absent ? withdraw({ ...tournament, pairings }, absent, 'absent') : { ...tournament, pairings }
}
