import type { LoggedEvent, MatchState, RawEvent } from './state.ts'

/** A command's own copy of a match, which it may change freely and then turn into a `Change` or throw away. */
export interface Draft {
  match: MatchState
  rawEvents: RawEvent[]
  now: number
}

/** What a command gives back: the new state, and its events. */
export interface Change {
  match: MatchState
  events: LoggedEvent[]
}

// The events that show a change to who sits where, the table or the result.
const VERSIONED = /^(seat|match|move)\./

export function draftOf(match: MatchState, now: number): Draft {
  const seats = match.seats.map((seat) => ({ ...seat }))
  return { match: { ...match, seats, turn: match.turn && { ...match.turn } }, rawEvents: [], now }
}

/** The `seq` that the draft's next event will have. */
export function nextSeq({ match, rawEvents }: Draft): number {
  return match.lastEvent + rawEvents.length + 1
}

export function changeOf({ match, rawEvents, now }: Draft): Change {
  if (rawEvents.some(({ type }) => VERSIONED.test(type))) match.version += 1
  const events = rawEvents.map((raw, index) => ({
    seq: match.lastEvent + index + 1,
    version: match.version,
    at: now,
    raw,
  }))
  match.lastEvent += events.length
  // A change with no event is a private setting, which must not show in the summary.
  if (events.length > 0) match.updatedAt = now
  return { match, events }
}

export function change(match: MatchState, now: number, edit: (draft: Draft) => void): Change {
  const draft = draftOf(match, now)
  edit(draft)
  return changeOf(draft)
}

/** The outcome of a repeated command. The same object comes back, which tells the store to write nothing. */
export function unchanged(match: MatchState): Change {
  return { match, events: [] }
}
