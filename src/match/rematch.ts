import type { Game } from '../games/game.ts'
import { checkMatchRequest, type NewMatch } from './create.ts'
import { type Change, change, unchanged } from './draft.ts'
import { botSeat, openSeat, playerSeat } from './seats.ts'
import type { MatchState, Profile, SeatState } from './state.ts'
import { isAuthorSuspended } from './suspension.ts'

function seatAgain({ bot, botAccount, player, name, awayUntil, profileRevision }: SeatState): SeatState {
  if (bot) return botSeat(bot)
  return player === null
    ? openSeat()
    : { ...openSeat(), kind: 'reserved', player, name, botAccount, awayUntil, profileRevision }
}

/** The same settings and seats, with whoever asked as the host. It has the `latest` rules, if those allow the settings. */
export function newRematch(latest: Game, match: MatchState, id: string, host: number, profile: Profile): NewMatch {
  const { game, visibility, options, clock, autoStart, practice, rated } = match
  const title = isAuthorSuspended(match) ? null : match.title
  const seats = match.seats.map((seat, index) => (index === host ? playerSeat(profile) : seatAgain(seat)))
  const settings = { game, title, visibility, options, clock, autoStart, practice, rated }
  const bots = seats.flatMap(({ bot }) => bot ?? [])
  const renewed = checkMatchRequest(latest, { ...settings, seats: seats.length, bots })
  const common = { id, seats, host, author: match.author, origin: { rematchOf: match.id } }
  return renewed.ok
    ? { ...common, rulesVersion: latest.rulesVersion, settings: renewed.value.settings }
    : { ...common, rulesVersion: match.rulesVersion, settings }
}

/** `replaces` is the cancelled rematch that this one follows, or null for the first. */
export function offerRematch(match: MatchState, { id, host }: NewMatch, replaces: string | null, now: number): Change {
  if (match.rematch !== replaces) return unchanged(match)
  return change(match, now, (draft) => {
    draft.match.rematch = id
    draft.rawEvents.push({ type: 'rematch.offered', seat: host, match: id })
  })
}
