import { isOver } from '../../match/state.ts'
import type { TournamentState } from '../../tournaments/state.ts'
import { publicEntry, summaryOf, titleOf } from '../../tournaments/view.ts'

/** The recipient that is the public list. The others are matches and players, by id. */
export const PUBLIC_LIST = 'list'

/** Who must hear of a change. */
export interface Recipients {
  newMatches: string[]
  otherMatches: string[]
  /** Those who have come, gone or been withdrawn. */
  affected: string[]
  /** Everyone with a part, if what they all have in their lists has changed. */
  everyone: string[]
  list: string[]
}

export function unfinishedMatches({ pairings }: TournamentState): string[] {
  return pairings.flat().flatMap((pairing) => (isOver(pairing) ? [] : (pairing.match ?? [])))
}

function affectedPlayers(before: TournamentState | null, after: TournamentState): string[] {
  if (before?.members === after.members) return []
  const [was, is] = [before?.members ?? [], after.members].map(
    (members) => new Map(members.map(({ profile, withdrawn }) => [profile.id, withdrawn])),
  )
  return [...new Set([...(was?.keys() ?? []), ...(is?.keys() ?? [])])].filter((id) => was?.get(id) !== is?.get(id))
}

export function recipientsOf(before: TournamentState | null, after: TournamentState): Recipients {
  const differs = (view: (tournament: TournamentState) => unknown): boolean =>
    !before || JSON.stringify(view(before)) !== JSON.stringify(view(after))
  const affected = affectedPlayers(before, after)
  const isRetitled = differs(titleOf)
  const paired = before?.pairings.length ?? 0
  const stale = (isRetitled || affected.length > 0 ? after.pairings.slice(0, paired).flat() : []).filter(
    (pairing) => isRetitled || (!isOver(pairing) && pairing.players.some((player) => affected.includes(player))),
  )
  const [wasListed, isListed] = [before, after].map((tournament) => tournament && publicEntry(tournament))
  // A new revision of the organiser may be a block, and the list hides a tournament from those whom they have blocked.
  const listDiffers = differs(publicEntry) || before?.organiser !== after.organiser
  return {
    newMatches: after.pairings.slice(paired).flatMap((round) => round.flatMap(({ match }) => match ?? [])),
    otherMatches: stale.flatMap(({ match }) => match ?? []),
    affected,
    everyone: differs(summaryOf) ? [after.organiser.id, ...after.members.map(({ profile }) => profile.id)] : [],
    list: (wasListed || isListed) && listDiffers ? [PUBLIC_LIST] : [],
  }
}
