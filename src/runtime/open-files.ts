import { SECOND } from '../protocol/durations.ts'
import { type Refusal, refuse } from '../protocol/refusal.ts'

// A match holds three files until it sleeps, ten seconds after its last alarm. Players and connections need the rest.
const AWAKE_FOR = 15 * SECOND
const FILES_PER_MATCH = { forAll: 5, forOneCaller: 8 }

/** The matches that requests have lately woken, the longest idle first. */
const awake = new Map<string, { holder: string; until: number }>()

/** On one machine, refuses to wake a match for which there may be no files left to open. */
export function checkRoomToWake(mostOpenFiles: number, match: string, holder: string): Refusal | null {
  const now = Date.now()
  for (const [id, { until }] of awake) {
    if (until > now) break
    awake.delete(id)
  }
  const share = mostOpenFiles / FILES_PER_MATCH.forOneCaller
  const isFull =
    !awake.has(match) &&
    awake.size >= share &&
    (awake.size >= mostOpenFiles / FILES_PER_MATCH.forAll ||
      [...awake.values()].filter((woken) => woken.holder === holder).length >= share)
  if (isFull) {
    const detail =
      'Too many matches are awake for the files that this server may open. Its operator can raise ulimit -n.'
    return refuse('unavailable', detail, { retryAfter: AWAKE_FOR / SECOND })
  }
  awake.delete(match)
  awake.set(match, { holder, until: now + AWAKE_FOR })
  return null
}
