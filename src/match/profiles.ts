import type { Game } from '../games/game.ts'
import { setAway } from './clock.ts'
import { type Change, change, type Draft, unchanged } from './draft.ts'
import { putOut } from './ending.ts'
import { hostOf } from './hosting.ts'
import { cancel, vacate } from './seating.ts'
import type { FullProfile } from './state.ts'
import { type MatchState, type Profile, seatAt, seatOf } from './state.ts'

const FORMER_PLAYER = { player: null, name: 'Former player' }

function forget(game: Game, draft: Draft, seat: number): void {
  const { status } = draft.match
  const holder = seatAt(draft.match, seat)
  if (status === 'waiting') vacate(draft, seat, 'account-deleted')
  else if (status === 'active' && !holder.out) putOut(game, draft, seat, 'resigned')
  // Without its player's id, the seat's chat would become unread for those who blocked them.
  if (draft.match.seats.some(({ blocked }) => blocked.includes(holder.player ?? ''))) holder.lastMessage = 0
  Object.assign(holder, { ...FORMER_PLAYER, awayUntil: null })
}

function updateOrganiser(match: MatchState, { id, name, revision, deleted }: Profile, now: number): Change {
  return change(match, now, (draft) => {
    draft.match.organiser = { ...(deleted ? FORMER_PLAYER : { player: id, name }), profileRevision: revision }
    if (deleted && match.status === 'waiting') cancel(draft, 'account-deleted')
  })
}

/** Whether the player has a part in the match, which knows only an older revision of them. */
export function isNewProfile(match: MatchState, { id, revision }: Profile): boolean {
  const known = [match.organiser, ...match.seats].find((person) => person?.player === id)
  return known !== undefined && revision > known.profileRevision
}

/** Brings a seat up to date with its player's name, vacation or deleted account. An older revision changes nothing. */
export function applyProfile(game: Game, match: MatchState, profile: Profile, now: number): Change {
  if (!isNewProfile(match, profile)) return unchanged(match)
  const seat = seatOf(match, profile.id)
  if (seat === null) return updateOrganiser(match, profile, now)
  return change(match, now, (draft) => {
    Object.assign(seatAt(draft.match, seat), { name: profile.name, profileRevision: profile.revision })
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
