import { type InboxItem, isProblem, type Match, type MatchEvent, type Postcard } from '../client/index.ts'
import { DAY } from '../protocol/durations.ts'
import { LIMITS } from '../protocol/limits.ts'

const isEnd = ({ type }: MatchEvent): boolean => type === 'match.finished' || type === 'match.cancelled'

/** Tells the server that the player has read up to here. A spectator or a `read` token cannot, which is no reason to fail. */
export async function markRead({ matches }: Postcard, id: string, readThrough: number): Promise<void> {
  await matches.updateSeat(id, { readThrough }).catch((error) => {
    if (!isProblem(error, 'insufficient-scope', 'not-seated', 'not-found', 'unauthenticated')) throw error
  })
}

/** Hands `tell` the others' unread chat messages, and then marks them as read, and the match's end as seen. */
export async function catchUp<Told>(
  client: Postcard,
  { id, you, lastEvent }: Match,
  tell: (unread: MatchEvent[]) => Promise<Told>,
): Promise<Told> {
  if (!you || you.readThrough >= lastEvent) return tell([])
  const events = (await client.matches.events(id, { after: you.readThrough }).all()).filter(
    ({ seq }) => seq <= lastEvent,
  )
  const unread = events.filter(({ type, seat }) => type === 'message.posted' && seat !== you.seat)
  const told = await tell(unread)
  // With nothing to read, the mark is moved only now and then, to keep the next look short.
  if (unread.length > 0 || events.some(isEnd) || events.length > LIMITS.newsEvents)
    await markRead(client, id, lastEvent)
  return told
}

/** The inbox follows a little behind its matches, so the match itself has the last word. */
async function matchIfDue({ matches }: Postcard, { id, needs, status, updatedAt }: InboxItem): Promise<Match | null> {
  const endedLately = (status === 'finished' || status === 'cancelled') && Date.parse(updatedAt) > Date.now() - DAY
  if (!needs && !endedLately) return null
  const match = await matches.get(id).catch((error) => {
    if (!isProblem(error, 'not-found')) throw error
  })
  if (!match?.you) return null
  if (needs === 'move') return match.you.legalMoves.length > 0 ? match : null
  if (needs) return match.status === 'waiting' ? match : null
  return (await matches.events(id, { after: match.you.readThrough }).all()).some(isEnd) ? match : null
}

/**
 * Waits for any match that needs the player, their turns first, or that has ended within a day and not been shown.
 * Gives null if the signal aborts.
 */
export async function nextMatchDue(client: Postcard, signal?: AbortSignal): Promise<Match | null> {
  const { items: over } = await client.inbox({ status: ['finished', 'cancelled'] }).page()
  const unfinished = await client.inbox({ status: ['waiting', 'active'] }).all()
  // From the list that was read first, so that a change between the two readings is not missed.
  const since = Math.max(0, ...over.map(({ change }) => change))
  for (const items of [unfinished, over, client.followInbox({ since, signal })]) {
    for await (const item of items) {
      const match = await matchIfDue(client, item)
      if (match) return match
    }
  }
  return null
}
