import { useRef } from 'preact/hooks'
import { type NewMatchOfAnyGame, type Postcard, randomText } from '../../client/index.ts'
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
  // A key lasts as long as its form, so trying again after a lost answer makes no second match.
  const keys = useRef(new Map<string, string>()).current
  return async ({ matches }, settings, seat) => {
    const asked = JSON.stringify(settings)
    const key = keys.get(asked) ?? randomText()
    keys.set(asked, key)
    // A table of bots would be dealt at once. With one seat left open, the host sees the commitment and adds entropy first.
    const [fillWith, ...otherBots] = settings.bots?.length === settings.seats - 1 ? settings.bots : []
    const { id } = await matches.createAny(fillWith ? { ...settings, bots: otherBots } : settings, { key })
    // The match exists by now, so a failure here must not lead to making another.
    if (seat?.autoForced) await matches.updateSeat(id, seat).catch(notifyFailure)
    if (fillWith) await matches.start(id, { fillWith }).catch(notifyFailure)
    goOn(`/m/${id}`)
  }
}
