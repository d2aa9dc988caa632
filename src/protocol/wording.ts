import { listed, plural } from '../cards/words.ts'
import type { MatchSummary, Result } from './matches.ts'

export { listed, plural }

/** The moves in a line of notation such as "play 7H N, end". */
export function splitMoves(notation: string): string[] {
  return notation.split(/[,;\r\n]/).filter((move) => move.trim() !== '')
}

/** "2026-03-01 18:30 UTC", from an ISO time. */
export function utcMinute(time: string): string {
  return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`
}

export function withoutInvisibles(text: string): string {
  return text.replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '')
}

// Unicode keeps these blocks for scripts that run from the right. The first is the right-to-left mark.
const RIGHT_TO_LEFT = /[\u200f\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g

/**
 * Someone's name, title or message, for a sentence in plain text. Words that run from the right are fenced off, as
 * `<bdi>` does in a page, so that they can neither turn the sentence round nor leave the fence.
 */
export function isolate(words: string): string {
  const bare = words.replace(DIRECTION_CONTROLS, '')
  return RIGHT_TO_LEFT.test(bare) ? `\u2068${bare}\u2069` : bare
}

/** The same for names that read the same, however they were typed. */
function lookOf(name: string): string {
  // Most names are plain, and this runs for every event that is shown.
  if (/^[!-~]+( [!-~]+)*$/.test(name)) return name
  return withoutInvisibles(name).normalize('NFKC').replace(/\s+/g, ' ').trim()
}

/** Names for sentences, isolated. Where two seats share a name, each gets its number, which people count from 1. */
export function namesOf(seats: readonly { name: string | null }[]): string[] {
  const looks = seats.map(({ name }) => lookOf(name ?? ''))
  return seats.map(({ name }, seat) => {
    if (name === null || looks[seat] === '') return `Seat ${seat + 1}`
    const isShared = looks.some((look, other) => other !== seat && look === looks[seat])
    return isShared ? `${isolate(name)} (seat ${seat + 1})` : isolate(name)
  })
}

/** A match's title, or else that of its tournament. */
export function titleOf({ title, tournament }: Pick<MatchSummary, 'title' | 'tournament'>): string | null {
  return title ?? tournament?.title ?? null
}

export function describeResult({ winners, reason }: Result, names: readonly string[]): string {
  if (winners.length === 0) return 'The match was drawn at the turn limit.'
  const how = { 'played-out': '', 'turn-limit': '', resignation: ' by resignation', timeout: ' on time' }[reason]
  const who = listed(winners.map((seat) => names[seat] ?? `Seat ${seat + 1}`))
  return `${who} ${winners.length === 1 ? 'won' : 'shared the win'}${how}.`
}

/** An event's sentence. Further lines are indented, so that a chat message cannot pass for another event. */
export function eventLines({ text }: { text: string }): string {
  return text.replaceAll('\n', '\n    ')
}

/** An event as an entry in a log, with its `seq` and time. */
export function logEntry(event: { seq: number; at: string; text: string }): string {
  return `${event.seq}  ${utcMinute(event.at)}  ${eventLines(event)}`
}

export function describeCancelled({
  cancelReason,
  declinedBy,
  matchmade,
}: Pick<MatchSummary, 'cancelReason'> & { declinedBy?: { name: string } | null; matchmade?: boolean }): string {
  const why = {
    declined: `${isolate(declinedBy?.name ?? 'A player')} declined`,
    'host-left': 'Its host left',
    expired: matchmade ? 'No opponent was found within a week' : 'It had not started after 30 days',
    suspension: 'A player was suspended',
    'account-deleted': 'A player deleted their account',
  }
  if (cancelReason === 'called-off') return 'The match was cancelled by its host.'
  return cancelReason ? `${why[cancelReason]}, so the match was cancelled.` : 'The match was cancelled.'
}
