import { LIMITS } from '../protocol/limits.ts'
import { accept, limitReached, type Outcome } from '../protocol/refusal.ts'
import { type Change, change, nextSeq } from './draft.ts'
import { type MatchState, seatAt } from './state.ts'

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

/** The `seq` of the newest message from any other seat. */
export function lastMessageFor(match: MatchState, seat: number): number | null {
  return Math.max(...match.seats.map(({ lastMessage }, index) => (index === seat ? 0 : lastMessage))) || null
}

export function hasUnread(match: MatchState, seat: number | null): boolean {
  return seat !== null && (lastMessageFor(match, seat) ?? 0) > seatAt(match, seat).readThrough
}
