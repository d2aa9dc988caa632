import type { Game } from '../games/game.ts'
import { setAway } from './clock.ts'
import { type Change, change, type Draft, unchanged } from './draft.ts'
import { putOut } from './ending.ts'
import { cancel, vacate } from './seating.ts'
import { isOrganiser, type MatchState, type Profile, seatAt, seatOf } from './state.ts'

const FORMER_PLAYER = { player: null, name: 'Former player' }

function forget(game: Game, draft: Draft, seat: number): void {
  const { status } = draft.match
  const holder = seatAt(draft.match, seat)
  if (status === 'waiting') vacate(draft, seat)
  else if (status === 'active' && !holder.out) putOut(game, draft, seat, 'resigned')
  Object.assign(holder, { ...FORMER_PLAYER, awayUntil: null })
}

function updateOrganiser(match: MatchState, { id, name, revision, deleted }: Profile, now: number): Change {
  if (revision <= (match.organiser?.profileRevision ?? 0)) return unchanged(match)
  return change(match, now, (draft) => {
    draft.match.organiser = { ...(deleted ? FORMER_PLAYER : { player: id, name }), profileRevision: revision }
    if (deleted && match.status === 'waiting') cancel(draft)
  })
}

/** Brings a seat up to date with its player's name, vacation or deleted account. An older revision changes nothing. */
export function applyProfile(game: Game, match: MatchState, profile: Profile, now: number): Change {
  if (isOrganiser(match, profile.id)) return updateOrganiser(match, profile, now)
  const seat = seatOf(match, profile.id)
  if (seat === null || profile.revision <= seatAt(match, seat).profileRevision) return unchanged(match)
  return change(match, now, (draft) => {
    Object.assign(seatAt(draft.match, seat), { name: profile.name, profileRevision: profile.revision })
    if (profile.deleted) forget(game, draft, seat)
    else setAway(draft, seat, profile.awayUntil, profile.awayChangedAt)
  })
}
