import { isOver, type Profile } from '../match/state.ts'
import type { TournamentFacts } from '../notifications/tournament-notices.ts'
import { isoTime, isoTimeOrNull } from '../protocol/durations.ts'
import { FORMER_PLAYER_NAME } from '../protocol/names.ts'
import type {
  ListedTournament,
  OwnTournament,
  Pairing,
  Standing,
  Tournament,
  TournamentSummary,
} from '../protocol/tournaments.ts'
import { scoresOf } from './standings.ts'
import { hasPart, memberOf, type TournamentState } from './state.ts'

function nameOf(profile: Profile): string {
  return profile.deleted ? FORMER_PLAYER_NAME : profile.name
}

export function titleOf({ title, organiser }: TournamentState): string {
  return organiser.suspended ? 'Tournament' : title
}

export function summaryOf(tournament: TournamentState): TournamentSummary {
  const { id, rulesVersion, format, status, cancelReason, organiser, rounds, roundsCutFrom, roundSeconds } = tournament
  const { game, options, clock, rated, visibility } = tournament.settings
  return {
    ...{ id, game, rulesVersion, title: titleOf(tournament), format, status, cancelReason },
    organiser: { player: organiser.deleted ? null : organiser.id, name: nameOf(organiser) },
    ...{ round: tournament.pairings.length, rounds, roundsCutFrom, roundSeconds },
    roundEndsAt: isoTimeOrNull(tournament.roundClock?.endsAt ?? null),
    ...{ options, clock, rated, visibility },
    startsAt: isoTimeOrNull(tournament.startsAt),
    createdAt: isoTime(tournament.createdAt),
  }
}

export function standingsOf(tournament: TournamentState): Standing[] {
  const members = new Map(tournament.members.map((member) => [member.profile.id, member]))
  return [...scoresOf(tournament)].flatMap(([player, { rank, ...score }]) => {
    const member = members.get(player)
    return member ? { rank, player, name: nameOf(member.profile), ...score, withdrawn: member.withdrawn !== null } : []
  })
}

/** `inviteOrigin` is where the invite link leads, or null for a viewer who may not invite. */
export function viewTournament(
  tournament: TournamentState,
  { player, inviteOrigin }: { player: string | null; inviteOrigin: string | null },
): Tournament {
  const { id, inviteCode: code, members } = tournament
  const mayInvite = inviteOrigin !== null && hasPart(tournament, player)
  return {
    ...summaryOf(tournament),
    players: members.length,
    standings: standingsOf(tournament),
    invite: mayInvite ? { code, url: `${inviteOrigin}/t/${id}#${code}` } : null,
  }
}

export function pairingsOf({ pairings }: TournamentState): Pairing[] {
  return pairings.flatMap((round, index) => round.map((pairing) => ({ round: index + 1, ...pairing })))
}

/** Null for a tournament that does not belong in the public list. */
export function publicEntry(tournament: TournamentState): ListedTournament | null {
  const { settings, organiser, members } = tournament
  const isListed = settings.visibility === 'public' && !isOver(tournament) && !organiser.suspended
  return isListed ? { ...summaryOf(tournament), players: members.length } : null
}

/** A player's entry in their own list, which is null if they have no part in it, and what they may be told with it. */
export function newsFor(
  tournament: TournamentState,
  player: string,
): TournamentFacts & { entry: OwnTournament | null } {
  const member = memberOf(tournament, player)
  const why = member?.withdrawn ?? null
  const standings = tournament.status === 'finished' ? standingsOf(tournament) : []
  const rank = standings.find((standing) => standing.player === player)?.rank ?? null
  const entry = { ...summaryOf(tournament), joined: member !== null, withdrawn: why !== null, rank }
  return {
    entry: hasPart(tournament, player) ? entry : null,
    players: tournament.members.length,
    winners: standings.filter((standing) => standing.rank === 1).map(({ name }) => name),
    putOut: why === 'absent' || why === 'by-organiser' ? why : null,
  }
}

export const FIRST_UNFINISHED_PLACE = '1'

/** Sorts as text, with the newest unfinished tournament last, and serves as a list's cursor. */
export function placeOf({ status, createdAt, id }: TournamentSummary): string {
  return (isOver({ status }) ? '0' : FIRST_UNFINISHED_PLACE) + String(Date.parse(createdAt)).padStart(15, '0') + id
}
