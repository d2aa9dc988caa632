import type { Match, MatchEvent } from '../../../client/index.ts'
import { deedIn, shownNames } from '../../boards/names.ts'
import { useStore } from '../../shell/store.ts'
import type { MatchProps } from '../live-match.ts'
import { blocked } from './blocks.ts'

export type Message = Extract<MatchEvent, { type: 'message.posted' }>

/** Less those of muted and blocked players, which the server gives without their text once it knows. */
export function useMessages({ match, events }: MatchProps): Message[] {
  const ids = useStore(blocked)
  const isHeard = (message: Message): boolean =>
    message.seat === match.you?.seat || !(match.you?.muted || ids.includes(writerOf(message, match).player ?? ''))
  return events
    .filter((event) => event.type === 'message.posted')
    .filter((message) => message.data.text !== null && isHeard(message))
}

/** The server's sentence tells whether the seat has changed hands since. */
export function writerOf({ text, seat }: Message, { seats, you }: Match): { player?: string | null; name: string } {
  if (seat === null || deedIn(text, seats, seat) === null) return { name: 'A player' }
  return { player: seat === you?.seat ? null : seats[seat]?.player, name: shownNames(seats)[seat] ?? '' }
}

export function unreadIn(messages: Message[], { you }: Match): Message[] {
  return you ? messages.filter(({ seq, seat }) => seat !== you.seat && seq > you.readThrough) : []
}
