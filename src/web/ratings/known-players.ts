// What this device last heard of other players' ratings, so that a list need not ask about each row on each visit.
import type { Postcard, RatedPlayer } from '../../client/index.ts'
import { readSaved, save } from '../shell/saved.ts'
import { createStore } from '../shell/store.ts'

const GOOD_FOR = 6 * 60 * 60_000
const MOST_KEPT = 200

interface Known extends Pick<RatedPlayer, 'id' | 'ratings' | 'reliability'> {
  at: number
  /** The viewer's latest rated match with them, at that time. */
  after: string | undefined
}

function readKnown(): Known[] {
  try {
    const saved: Known[] = JSON.parse(readSaved('known-players') ?? '[]')
    return saved.filter(({ ratings, reliability }) => ratings && reliability)
  } catch {
    return []
  }
}

/** The latest first. */
export const knownPlayers = createStore(readKnown())

const asking = new Set<string>()

/** Asks about a player, unless what is known will do. A failure is not told, since a list reads well without ratings. */
export async function learnOf({ people }: Postcard, id: string, after: string | undefined): Promise<void> {
  const known = knownPlayers.get().find((each) => each.id === id)
  const isFresh = known && known.after === after && Math.abs(Date.now() - known.at) < GOOD_FOR
  if (isFresh || asking.has(id)) return
  asking.add(id)
  const player = await people.get(id).catch(() => null)
  asking.delete(id)
  if (!player) return
  const learnt = { id, ratings: player.ratings, reliability: player.reliability, at: Date.now(), after }
  knownPlayers.set([learnt, ...knownPlayers.get().filter((each) => each.id !== id)].slice(0, MOST_KEPT))
  save('known-players', JSON.stringify(knownPlayers.get()))
}
