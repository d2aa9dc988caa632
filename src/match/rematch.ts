import type { NewMatch } from './create.ts'
import { type Change, change, unchanged } from './draft.ts'
import { botSeat, openSeat, playerSeat } from './seats.ts'
import type { MatchState, Profile, SeatState } from './state.ts'

function seatAgain({ bot, player, name, awayUntil, profileRevision }: SeatState): SeatState {
  if (bot) return botSeat(bot)
  return player === null ? openSeat() : { ...openSeat(), kind: 'reserved', player, name, awayUntil, profileRevision }
}

/** The same settings and seats, with whoever asked as the host. */
export function newRematch(match: MatchState, id: string, host: number, profile: Profile): NewMatch {
  const { game, title, visibility, options, clock, autoStart, practice } = match
  const seats = match.seats.map((seat, index) => (index === host ? playerSeat(profile) : seatAgain(seat)))
  return { id, settings: { game, title, visibility, options, clock, autoStart, practice }, seats, host }
}

export function offerRematch(match: MatchState, { id, host }: NewMatch, now: number): Change {
  if (match.rematch !== null) return unchanged(match)
  return change(match, now, (draft) => {
    draft.match.rematch = id
    draft.rawEvents.push({ type: 'rematch.offered', seat: host, match: id })
  })
}
