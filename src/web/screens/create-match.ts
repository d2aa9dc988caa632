import type { NewMatchOfAnyGame, Postcard } from '../../client/index.ts'
import { notifyFailure } from '../shell/notices.tsx'
import { navigate } from '../shell/router.ts'

/** Creates a match, and goes to it. */
export async function createAndOpen(
  { matches }: Postcard,
  settings: NewMatchOfAnyGame & { seats: number },
  { autoForced = false } = {},
): Promise<void> {
  // A table of bots would be dealt at once. With one seat left open, the host sees the commitment and adds entropy first.
  const [fillWith, ...otherBots] = settings.bots?.length === settings.seats - 1 ? settings.bots : []
  const { id } = await matches.createAny(fillWith ? { ...settings, bots: otherBots } : settings)
  // The match exists by now, so a failure here must not lead to making another.
  if (autoForced) await matches.updateSeat(id, { autoForced }).catch(notifyFailure)
  if (fillWith) await matches.start(id, { fillWith }).catch(notifyFailure)
  navigate(`/m/${id}`)
}
