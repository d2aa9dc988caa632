import type { Game } from '../games/game.ts'
import { FORMER_PLAYER_NAME } from '../protocol/names.ts'
import { setAway } from './clock.ts'
import { type Change, change, type Draft, unchanged } from './draft.ts'
import { putOut } from './ending.ts'
import { hostOf } from './hosting.ts'
import { cancel, vacate } from './seating.ts'
import type { FullProfile } from './state.ts'
import { type MatchState, type Profile, seatAt, seatOf } from './state.ts'
import { isSuspended } from './suspension.ts'

const FORMER_PLAYER = { player: null, name: FORMER_PLAYER_NAME }

function forget(game: Game, draft: Draft, seat: number): void {
  const { status } = draft.match
  const holder = seatAt(draft.match, seat)
  if (status === 'waiting') vacate(draft, seat, 'account-deleted')
  else if (status === 'active' && !holder.out) putOut(game, draft, seat, 'resigned')
  // Without its player's id, the seat's chat would become unread for those from whom it is hidden.
  const hidden = [...draft.match.suspended, ...draft.match.seats.flatMap(({ blocked }) => blocked)]
  if (hidden.includes(holder.player ?? '')) holder.lastMessage = 0
  Object.assign(holder, { ...FORMER_PLAYER, awayUntil: null })
}

function updateOrganiser(match: MatchState, { id, name, revision, deleted }: Profile, now: number): Change {
  return change(match, now, (draft) => {
    draft.match.organiser = { ...(deleted ? FORMER_PLAYER : { player: id, name }), profileRevision: revision }
    if (deleted && match.status === 'waiting') cancel(draft, 'account-deleted')
  })
}

/** Whether the player has a part in the match, which knows only an older revision of them. */
export function isNewProfile(match: MatchState, { id, revision }: Pick<Profile, 'id' | 'revision'>): boolean {
  const known = [match.organiser, ...match.seats].find((person) => person?.player === id)
  return known !== undefined && revision > known.profileRevision
}

/** Brings a seat up to date with its player's name, vacation or deleted account. An older revision changes nothing. */
export function applyProfile(game: Game, match: MatchState, profile: Profile, now: number): Change {
  if (!isNewProfile(match, profile)) return unchanged(match)
  const seat = seatOf(match, profile.id)
  if (seat === null) return updateOrganiser(match, profile, now)
  return change(match, now, (draft) => {
    Object.assign(seatAt(draft.match, seat), {
      name: profile.name,
      botAccount: profile.bot,
      profileRevision: profile.revision,
    })
    if (profile.deleted) forget(game, draft, seat)
    else setAway(draft, seat, profile.awayUntil, profile.awayChangedAt)
  })
}

/** Notes whom a seat's player has blocked, and declines the seat for them if it was one of those who offered it. */
export function applyBlocks(match: MatchState, { id, revision, blocked }: FullProfile, now: number): Change {
  const seat = seatOf(match, id)
  if (seat === null) return unchanged(match)
  const holder = seatAt(match, seat)
  if (revision < holder.profileRevision) return unchanged(match)
  if (match.status === 'waiting' && holder.kind === 'reserved' && blocked.includes(hostOf(match) ?? ''))
    return change(match, now, (draft) => vacate(draft, seat))
  const met = new Set([
    ...match.seats.map(({ player }) => player),
    ...match.leavers,
    ...match.barred,
    ...holder.blocked,
  ])
  const here = blocked.filter((player) => met.has(player))
  if (String(here) === String(holder.blocked)) return unchanged(match)
  return change(match, now, (draft) => Object.assign(seatAt(draft.match, seat), { blocked: here }))
}

/** Hides a suspended player's words, or brings them back. A match that has not started goes on without them, if it can. */
export function applySuspension(match: MatchState, { id, revision, suspended }: Profile, now: number): Change {
  const known = [match.organiser, ...match.seats].find((person) => person?.player === id)
  const hasBeenHere = known || [...match.leavers, ...match.barred, ...match.suspended].includes(id)
  if (!hasBeenHere || revision < (known?.profileRevision ?? 0) || suspended === isSuspended(match, id))
    return unchanged(match)
  return change(match, now, (draft) => {
    draft.match.suspended = suspended ? [...match.suspended, id] : match.suspended.filter((other) => other !== id)
    if (!suspended || !known) return
    const seat = seatOf(match, id)
    if (seat !== null) Object.assign(seatAt(draft.match, seat), { autopilot: null, autoForced: false })
    if (match.status !== 'waiting') return
    if (seat === null || hostOf(match) === id) cancel(draft, 'suspension')
    else vacate(draft, seat, 'suspension')
  })
}
