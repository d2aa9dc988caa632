import type { MatchEvent } from '../protocol/events.ts'
import type { MatchSummary } from '../protocol/matches.ts'
import { listed, titleOf } from '../protocol/wording.ts'
import { matchTerms } from './match-terms.ts'
import type { Notice } from './notices.ts'
import { isolate, namesForPeople, retold } from './people-text.ts'
import type { NotifiedEvent, SeatInMatch } from './seat-events.ts'

/** How a channel wants text and times written. */
export interface Dialect {
  /** Makes people's words inert. */
  quote(text: string): string
  time(iso: string): string
}

// With these, a message fits the smallest of the services' limits however much of it needs escaping.
const LONGEST = { text: 300, names: 130, title: 80, recap: 90 }

export function clip(text: string, most: number): string {
  const characters = [...text.replaceAll('\n', ' ')]
  if (characters.length <= most) return characters.join('')
  const kept = characters.slice(0, most - 1).join('')
  // A cut inside isolated words must still close them.
  return kept.lastIndexOf('\u2068') > kept.lastIndexOf('\u2069') ? `${kept}…\u2069` : `${kept}…`
}

/** Such as "Tuesday 2 March at 18:30 GMT+1". */
export function dayAndTime(iso: string, timeZone: string): string {
  const at = new Date(iso)
  const day = at.toLocaleDateString('en-GB', { weekday: 'long', day: 'numeric', month: 'long', timeZone })
  const time = at.toLocaleTimeString('en-GB', { hour: '2-digit', minute: '2-digit', timeZoneName: 'short', timeZone })
  return `${day.replace(',', '')} at ${time.replace(/GMT\+0$/, 'GMT')}`
}

/** Such as "Kings Corners (Sundays) with Ada and Cy". */
export function matchName(
  { summary, gameName }: Omit<SeatInMatch, 'seat'>,
  apartFrom: number | null,
  { quote }: Dialect,
): string {
  const shown = titleOf(summary)
  const title = shown === null ? '' : ` (${quote(clip(isolate(shown), LONGEST.title))})`
  const others = namesForPeople(summary.seats).filter(
    (_, seat) => seat !== apartFrom && summary.seats[seat]?.kind !== 'open',
  )
  return `${gameName}${title}${others.length > 0 ? ` with ${quote(clip(listed(others), LONGEST.names))}` : ''}`
}

function due(deadline: string | null | undefined, { time }: Dialect): string {
  return deadline ? `, due ${time(deadline)}` : ''
}

function andRecap(recap: string | null, { seats }: MatchSummary, { quote }: Dialect): string {
  return recap === null ? '' : ` ${quote(clip(retold(recap, seats), LONGEST.recap))}`
}

/** An event's sentence for a person to read, who counts seats from 1. */
export function eventText({ type, seat, text }: MatchEvent, { seats }: MatchSummary): string {
  const numbered = new RegExp(`(?<=^Seat )${seat}(?= was )|(?<= seat )${seat}(?=\\.$)`)
  return retold(type.startsWith('seat.') && seat !== null ? text.replace(numbered, `${seat + 1}`) : text, seats)
}

/** `reader` is the seat to address as "you", or null in a channel that several players may share. */
export function eventSentence(
  about: Omit<SeatInMatch, 'seat'>,
  { event, recap }: NotifiedEvent,
  reader: number | null,
  dialect: Dialect,
): string {
  const { quote } = dialect
  if (!('deadline' in event.data))
    return `${matchName(about, reader, dialect)}: ${quote(clip(eventText(event, about.summary), LONGEST.text))}`

  const isOwn = event.seat === reader
  const whose = isOwn ? 'your' : `${quote(namesForPeople(about.summary.seats)[event.seat ?? 0] ?? '')}’s`
  const where = matchName(about, event.seat, dialect)
  const turn = `${isOwn ? 'Your' : whose} turn in ${where}`
  const when = due(event.data.deadline, dialect)
  if (event.type === 'turn.reminder') return `It is still ${whose} turn in ${where}${when}.`
  if (event.type === 'turn.rescheduled') return `${turn} has a new deadline${when}.`
  if (event.type === 'turn.expired') return `${turn} ran out of time.`
  return `${turn}${when}.${andRecap(recap, about.summary, dialect)}`
}

/** A notice in a sentence or two, with the deadline as `about` now has it. */
export function noticeSentence(about: SeatInMatch, { kind, detail }: Notice, dialect: Dialect): string {
  const where = matchName(about, about.seat, dialect)
  const when = due(about.summary.turn?.deadline, dialect)
  switch (kind) {
    case 'move':
      return `Your turn in ${where}${when}.${andRecap(detail, about.summary, dialect)}`
    case 'reminder':
      return `It is still your turn in ${where}${when}.`
    case 'expired':
      return `Your turn in ${where} ran out of time.`
    case 'accept': {
      const { organiser } = about.summary
      const by = organiser ? ` by ${dialect.quote(isolate(organiser.name))}` : ''
      return `You are invited${by} to play ${where}. ${matchTerms(about.summary)}`
    }
    case 'start':
      return `${where} is full, and waits for you to start it.`
    case 'over':
    case 'chat':
      return `${where}: ${dialect.quote(clip(retold(detail ?? '', about.summary.seats), LONGEST.text))}`
  }
}
