import { listed, namesOf } from '../protocol/wording.ts'
import type { Bulletin, News } from './notice.ts'

/** How a chat service wants text and times written. */
export interface Dialect {
  /** Makes people's words inert. */
  quote(text: string): string
  time(iso: string): string
}

// With these, a message fits the smallest of the services' limits however much of it needs escaping.
const LONGEST = { text: 300, names: 130, title: 80, recap: 90 }

function clip(text: string, most: number): string {
  const characters = [...text.replaceAll('\n', ' ')]
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : characters.join('')
}

/** `reader` is the seat to address as "you", or null in a channel that several players may share. */
export function sentenceOf(
  { summary, gameName }: News,
  { event, recap }: Bulletin,
  reader: number | null,
  { quote, time }: Dialect,
): string {
  const names = namesOf(summary.seats)
  const title = summary.title === null ? '' : ` (${quote(clip(summary.title, LONGEST.title))})`
  const where = (apartFrom: number | null): string => {
    const others = names.filter((_, seat) => seat !== apartFrom && summary.seats[seat]?.kind !== 'open')
    return `${gameName}${title}${others.length > 0 ? ` with ${quote(clip(listed(others), LONGEST.names))}` : ''}`
  }
  if (!('deadline' in event.data)) return `${where(reader)}: ${quote(clip(event.text, LONGEST.text))}`

  const isOwn = event.seat === reader
  const whose = isOwn ? 'your' : `${quote(names[event.seat ?? 0] ?? '')}’s`
  const turn = `${isOwn ? 'Your' : whose} turn in ${where(event.seat)}`
  const due = event.data.deadline === null ? '' : `, due ${time(event.data.deadline)}`
  if (event.type === 'turn.reminder') return `It is still ${whose} turn in ${where(event.seat)}${due}.`
  if (event.type === 'turn.rescheduled') return `${turn} has a new deadline${due}.`
  if (event.type === 'turn.expired') return `${turn} ran out of time.`
  return `${turn}${due}.${recap === null ? '' : ` ${quote(clip(recap, LONGEST.recap))}`}`
}
