import { isolate, listed, namesOf, titleOf } from '../protocol/wording.ts'
import { matchTerms } from './match-terms.ts'
import type { Notice } from './notices.ts'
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

/** Such as "Kings Corners (Sundays)". */
function titled({ summary, gameName }: Omit<SeatInMatch, 'seat'>, quote: Dialect['quote']): string {
  const title = titleOf(summary)
  return title === null ? gameName : `${gameName} (${quote(clip(isolate(title), LONGEST.title))})`
}

/** It is worded at once, since its match has left the inbox. It names nobody who has joined since. */
export function freedNotice(about: SeatInMatch, seq: number): Notice {
  const { id, organiser, seats, host } = about.summary
  const by = isolate(organiser?.name ?? seats[host]?.name ?? 'The host')
  const detail = `${by} freed your seat in ${titled(about, (text) => text)}, so you are no longer in that match.`
  return { kind: 'freed', match: id, type: 'seat.left', seq, turn: null, detail }
}

/** Such as "Kings Corners (Sundays) with Ada and Cy". */
export function matchName(about: Omit<SeatInMatch, 'seat'>, apartFrom: number | null, { quote }: Dialect): string {
  const { summary } = about
  const others = namesOf(summary.seats).filter((_, seat) => seat !== apartFrom && summary.seats[seat]?.kind !== 'open')
  return `${titled(about, quote)}${others.length > 0 ? ` with ${quote(clip(listed(others), LONGEST.names))}` : ''}`
}

function due(deadline: string | null | undefined, { time }: Dialect): string {
  return deadline ? `, due ${time(deadline)}` : ''
}

function andRecap(recap: string | null, { quote }: Dialect): string {
  return recap === null ? '' : ` ${quote(clip(recap, LONGEST.recap))}`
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
    return `${matchName(about, reader, dialect)}: ${quote(clip(event.text, LONGEST.text))}`

  const isOwn = event.seat === reader
  const whose = isOwn ? 'your' : `${quote(namesOf(about.summary.seats)[event.seat ?? 0] ?? '')}’s`
  const where = matchName(about, event.seat, dialect)
  const turn = `${isOwn ? 'Your' : whose} turn in ${where}`
  const when = due(event.data.deadline, dialect)
  if (event.type === 'turn.reminder') return `It is still ${whose} turn in ${where}${when}.`
  if (event.type === 'turn.rescheduled') return `${turn} has a new deadline${when}.`
  if (event.type === 'turn.expired') return `${turn} ran out of time.`
  return `${turn}${when}.${andRecap(recap, dialect)}`
}

/** A notice in a sentence or two, with the deadline as `about` now has it. */
export function noticeSentence(about: SeatInMatch, { kind, detail }: Notice, dialect: Dialect): string {
  const where = matchName(about, about.seat, dialect)
  const when = due(about.summary.turn?.deadline, dialect)
  switch (kind) {
    case 'move':
      return `Your turn in ${where}${when}.${andRecap(detail, dialect)}`
    case 'reminder':
      return `It is still your turn in ${where}${when}.`
    case 'expired':
      return `Your turn in ${where} ran out of time.`
    case 'accept': {
      const { organiser } = about.summary
      const by = organiser ? ` by ${dialect.quote(isolate(organiser.name))}` : ''
      return `You are invited${by} to play ${where}. ${matchTerms(about)}`
    }
    case 'start':
      return `${where} is full, and waits for you to start it.`
    case 'freed':
      return dialect.quote(detail ?? '')
    case 'over':
    case 'chat':
      return `${where}: ${dialect.quote(clip(detail ?? '', LONGEST.text))}`
  }
}
