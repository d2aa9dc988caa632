import type { NewMatchOfAnyGame, Postcard } from '../../client/index.ts'
import { useKeyed } from '../shell/keyed.ts'
import { notifyFailure } from '../shell/notices.tsx'
import { useOnward } from '../shell/onward.ts'

type CreateAndOpen = (
  client: Postcard,
  settings: NewMatchOfAnyGame & { seats: number },
  seat?: { autoForced: boolean },
) => Promise<void>

/** Gives the function that creates a match, and goes to it. */
export function useCreateAndOpen(): CreateAndOpen {
  const goOn = useOnward()
  const keyed = useKeyed()
  return async ({ matches }, settings, seat) => {
    // A table of bots would be dealt at once. With one seat left open, the host sees the commitment and adds entropy first.
    const [fillWith, ...otherBots] = settings.bots?.length === settings.seats - 1 ? settings.bots : []
    const { id } = await keyed(settings, (sending) =>
      matches.createAny(fillWith ? { ...settings, bots: otherBots } : settings, sending),
    )
    // The match exists by now, so a failure here must not lead to making another.
    if (seat?.autoForced) await matches.updateSeat(id, seat).catch(notifyFailure)
    if (fillWith) await matches.start(id, { fillWith }).catch(notifyFailure)
    goOn(`/m/${id}`)
  }
}
