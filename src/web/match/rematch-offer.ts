import { isProblem, type Match, type Postcard } from '../../client/index.ts'
import { type Fetched, useFetched } from '../shell/fetched.tsx'
import { inbox } from '../shell/inbox.ts'
import { useStore } from '../shell/store.ts'
import type { RoomProps } from './waiting/host.ts'

/** How the latest offer stands, for the viewer. It is `off` once it is cancelled, or has no seat for them. */
export interface Offer {
  /** The match that a rematch is of. Null if the viewer can no longer see it. */
  origin: Match | null
  stage: 'none' | 'offered' | 'accepted' | 'off'
  rematch: Match | null
}

function findSeated({ matches }: Postcard, id: string): Promise<Match | null> {
  return matches.get(id).then(
    (match) => (match.you ? match : null),
    (error) => {
      if (!isProblem(error, 'not-found')) throw error
      return null
    },
  )
}

export function isReserved({ seats, you }: Match): boolean {
  return seats[you?.seat ?? -1]?.kind === 'reserved'
}

async function findOffer(client: Postcard, match: Match, originId: string): Promise<Offer> {
  const origin = originId === match.id ? match : await findSeated(client, originId)
  if (!origin?.rematch) return { origin, stage: 'none', rematch: null }
  const rematch = origin.rematch === match.id ? match : await findSeated(client, origin.rematch)
  if (!rematch || rematch.status === 'cancelled') return { origin, stage: 'off', rematch }
  return { origin, stage: isReserved(rematch) ? 'offered' : 'accepted', rematch }
}

/** A cancelled rematch has lost whoever declined it, so it stands for the match before it, and its latest offer. */
export function useOffer({ live, match }: RoomProps): Fetched<Offer> {
  const originId = (match.status === 'cancelled' && !match.rematch && match.rematchOf) || match.id
  // This match's own events do not tell what becomes of an offer, but the inbox does.
  const changes = useStore(inbox)?.flatMap(({ rematchOf, change }) => (rematchOf === originId ? change : []))
  const inputs = [match.rematch, JSON.stringify(match.seats), changes?.join()]
  return useFetched(() => findOffer(live.client, match, originId), inputs)
}
