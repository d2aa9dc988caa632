import { LIMITS } from '../protocol/limits.ts'
import { accept, limitReached, type Outcome } from '../protocol/refusal.ts'
import { type Change, change, nextSeq } from './draft.ts'
import type { RawEvent } from './state.ts'
import { type MatchState, seatAt } from './state.ts'
import { isSuspended } from './suspension.ts'

export function postMessage(match: MatchState, seat: number, text: string, now: number): Outcome<Change> {
  const { messages, player } = seatAt(match, seat)
  if (messages >= LIMITS.messagesPerSeat) return limitReached(LIMITS.messagesPerSeat, 'messages a seat')
  return accept(
    change(match, now, (draft) => {
      Object.assign(seatAt(draft.match, seat), { messages: messages + 1, lastMessage: nextSeq(draft) })
      draft.rawEvents.push({ type: 'message.posted', seat, player, text })
    }),
  )
}

/** Whether a seat sees this writer's messages only as a spectator does: they are muted, blocked or suspended. */
export function ignores(match: MatchState, seat: number, writer: string | null): boolean {
  const { player, muted, blocked } = seatAt(match, seat)
  return writer !== player && (muted || isSuspended(match, writer) || (writer !== null && blocked.includes(writer)))
}

export function isIgnored(match: MatchState, seat: number, raw: RawEvent): boolean {
  return raw.type === 'message.posted' && 'player' in raw && ignores(match, seat, raw.player)
}

/** Those who may have written in the match, and whom this seat ignores. */
export function unheardBy(match: MatchState, seat: number): string[] {
  const writers = match.seats.flatMap(({ player, lastMessage }) => (player && lastMessage > 0 ? player : []))
  return [...writers, ...match.leavers, ...match.barred].filter((writer) => ignores(match, seat, writer))
}

/** The `seq` of the newest message that this seat hears from another. */
export function lastMessageFor(match: MatchState, seat: number): number | null {
  const heard = match.seats.filter(({ player }, other) => other !== seat && !ignores(match, seat, player))
  return Math.max(0, ...heard.map(({ lastMessage }) => lastMessage)) || null
}

export function hasUnread(match: MatchState, seat: number | null): boolean {
  return seat !== null && (lastMessageFor(match, seat) ?? 0) > seatAt(match, seat).readThrough
}
