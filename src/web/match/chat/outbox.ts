import { isProblem, type Played } from '../../../client/index.ts'
import { keepTrying } from '../../shell/keep-trying.ts'
import { describeFailure } from '../../shell/notices.tsx'
import { noticeRevocation, session } from '../../shell/session.ts'
import { createStore } from '../../shell/store.ts'
import { savedByMatch } from '../saved-by-match.ts'
import { notifyIfElsewhere, Requests } from '../sending.ts'

interface Outgoing {
  /** The idempotency key, so that no repeat posts the message twice. */
  key: string
  text: string
  /** The match's newest event when it was written. */
  after: number
}

/** What the player is typing, and the messages on their way. */
export interface Writing {
  typed: string
  outgoing: Outgoing[]
  /** Why the server refused the last message. */
  refusal?: string
}

export const NOTHING: Writing = { typed: '', outgoing: [] }

export const writings = savedByMatch<Writing>('chat')

/** The keys of the messages that have failed to get an answer. */
export const stuckKeys = createStore<string[]>([])

/** The answer to the latest message, for the screen that shows its match. */
export const lastSaid = createStore<Played | null>(null)

export function editWriting(match: string, change: (before: Writing) => Writing): void {
  const after = change(writings.get()[match] ?? NOTHING)
  writings.put(match, after.typed || after.outgoing.length > 0 ? after : undefined)
}

function describeRefusal(error: unknown): string {
  const detail = isProblem(error) && error.problem.errors?.[0]?.detail
  if (detail) return `Your message ${detail.charAt(0).toLowerCase()}${detail.slice(1)}`
  return `Your message was not sent. ${describeFailure(error)}`
}

async function send(match: string, { key, text }: Outgoing, signal: AbortSignal): Promise<void> {
  const { client } = session.get()
  const others = ({ outgoing }: Writing): Outgoing[] => outgoing.filter((message) => message.key !== key)
  const onFailure = (): void => stuckKeys.set([...new Set([...stuckKeys.get(), key])])
  try {
    const say = (): Promise<Played> => client.matches.say(match, text, { key, signal, retries: 0 })
    lastSaid.set(await keepTrying(say, { signal, onFailure }))
    editWriting(match, (before) => ({ ...before, outgoing: others(before) }))
  } catch (error) {
    noticeRevocation(error, client)
    if (signal.aborted) return
    const refusal = describeRefusal(error)
    editWriting(match, (before) => ({ typed: `${text} ${before.typed}`.trim(), outgoing: others(before), refusal }))
    notifyIfElsewhere(match, 'A message of yours was not sent. Open its match to see why.')
  }
}

/** Each match's messages go one at a time, so that they keep their order. */
export const messageRequests = new Requests(
  writings,
  ({ outgoing: [next] }, match) => next && { id: next.key, run: (signal) => send(match, next, signal) },
)
