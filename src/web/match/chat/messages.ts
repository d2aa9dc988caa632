import type { Match, MatchEvent } from '../../../client/index.ts'

export type Message = Extract<MatchEvent, { type: 'message.posted' }>

export const messagesIn = (events: MatchEvent[]): Message[] => events.filter((event) => event.type === 'message.posted')

/** The server's sentence names whoever held the seat at the time. */
export const writerOf = ({ text, data }: Message): string => text.slice(0, -` wrote: ${data.text}`.length)

export function unreadIn(events: MatchEvent[], { you }: Match): Message[] {
  return you ? messagesIn(events).filter(({ seq, seat }) => seat !== you.seat && seq > you.readThrough) : []
}
