import { SECOND } from '../protocol/durations.ts'
import type { EventType, MatchEvent } from '../protocol/events.ts'
import type { Needs } from '../protocol/lists.ts'
import type { MatchSummary } from '../protocol/matches.ts'
import type { NewDelivery } from './channel.ts'
import type { NotifiedEvent } from './seat-events.ts'

/** Something that a person is told, by push or by mail. It is plain JSON, and holds no hidden card. */
export interface Notice {
  kind: NonNullable<Needs> | 'reminder' | 'expired' | 'over' | 'chat' | 'freed'
  match: string
  /** What it is logged as. */
  type: EventType
  seq: number
  /** The number of the turn that it is about. */
  turn: number | null
  /** What the last player did, how the match ended, who wrote what, or who freed the seat: a sentence, with people's words in it. */
  detail: string | null
}

/** A match as a player's inbox has it. */
export interface Standing {
  seat: number
  summary: MatchSummary
  needs: Needs
  /** The `seq` up to which the player has read the chat. */
  readThrough: number
  /** The `seq` of the newest message that they hear, which a block or a mute takes back. */
  lastMessage: number | null
}

function kindOf({ type, seat }: MatchEvent, reader: number): Notice['kind'] | null {
  if (type === 'match.finished' || type === 'match.cancelled') return 'over'
  if (type === 'message.posted') return seat === reader ? null : 'chat'
  if (type === 'turn.reminder') return seat === reader ? 'reminder' : null
  return type === 'turn.expired' && seat === reader ? 'expired' : null
}

function eventNotice({ event }: NotifiedEvent, { seat, summary }: Standing): Notice[] {
  const kind = kindOf(event, seat)
  if (kind === null) return []
  const turn = 'deadline' in event.data ? event.data.number : null
  return [
    { kind, match: summary.id, type: event.type, seq: event.seq, turn, detail: turn === null ? event.text : null },
  ]
}

function needNotice(before: Standing | null, { needs, summary }: Standing, events: NotifiedEvent[]): Notice[] {
  const turn = summary.turn?.number ?? null
  if (needs === null || (needs === before?.needs && turn === (before.summary.turn?.number ?? null))) return []
  const type = needs === 'move' ? 'turn.started' : 'seat.joined'
  const cause = events.findLast(({ event }) => event.type === type)
  const seq = cause?.event.seq ?? summary.lastEvent
  return [{ kind: needs, match: summary.id, type, seq, turn, detail: cause?.recap ?? null }]
}

/** What a player is told when a match goes from `before` to `now` by these events. What it needs of them comes last. */
export function noticesOf(before: Standing | null, now: Standing, events: NotifiedEvent[]): Notice[] {
  const all = [...events.flatMap((event) => eventNotice(event, now)), ...needNotice(before, now, events)]
  const current = all.filter((notice) => isCurrent(notice, now))
  return [...new Map(current.map((notice) => [notice.kind, notice])).values()]
}

/** Whether a notice is still worth sending. `now` is null for a match that has left the inbox. */
export function isCurrent({ kind, turn, seq }: Notice, now: Standing | null): boolean {
  if (!now) return false
  switch (kind) {
    case 'move':
    case 'reminder':
      return now.needs === 'move' && now.summary.turn?.number === turn
    case 'accept':
    case 'start':
      return now.needs === kind
    case 'chat':
      return seq > now.readThrough && seq <= (now.lastMessage ?? 0)
    case 'expired':
    case 'over':
    case 'freed':
      return true
  }
}

/** When the reminder of the present turn is due, if it has a clock. */
export function reminderTime({ turn, clock, seats }: MatchSummary): number | undefined {
  if (!turn?.deadline || !clock.turnSeconds) return undefined
  return Date.parse(turn.deadline) - ((seats[turn.seat]?.bankLeft ?? 0) + clock.turnSeconds / 4) * SECOND
}

/**
 * A notice as it is queued, to be worded when it is sent. While it waits, a later one of its kind replaces it,
 * and a reminder replaces the call to its turn.
 */
export function deliveryOf(notice: Notice, summary: MatchSummary): NewDelivery {
  const { kind, type, seq } = notice
  const callsToTurn = kind === 'move' || kind === 'reminder'
  return {
    type,
    seq,
    topic: callsToTurn ? 'turn' : kind,
    remindAt: callsToTurn ? reminderTime(summary) : undefined,
    message: { body: JSON.stringify(notice), headers: {} },
  }
}
