import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Match } from '../../client/index.ts'
import { Sheet } from '../boards/sheet.tsx'
import { readSaved, save } from '../shell/saved.ts'
import { obstacle, subscriptionId } from './device.ts'
import { TurnOn } from './turn-on.tsx'

/** The player has moved, and must now wait for a person. */
function isTimeToAsk({ you, turn, seats }: Match): boolean {
  if (!you?.lastMoved || !turn || turn.seat === you.seat) return false
  return seats.some(({ seat, kind }) => kind === 'player' && seat !== you.seat)
}

/** The offer of push, made once on each device, when its use is plain. It fits the row of the turn's buttons. */
export function useAskOnce(match: Match): JSX.Element | null {
  const [isOpen, setOpen] = useState(false)
  const isTime = isTimeToAsk(match)

  useEffect(() => {
    if (!isTime || readSaved('push-asked') || subscriptionId.get() || obstacle() === 'blocked') return
    save('push-asked', 'yes')
    setOpen(true)
  }, [isTime])

  if (!isOpen) return null
  const close = (): void => setOpen(false)
  const notNow = (
    <button type="button" onClick={close}>
      Not now
    </button>
  )
  return (
    <section class="ask-once" aria-labelledby="ask-once">
      <h2 id="ask-once" class="unseen">
        No need to keep checking
      </h2>
      {obstacle() ? (
        <div class="row">
          <Sheet kind="table-button" opener="Tell me when it is my turn" title="Being told of your turn" closer="Close">
            <TurnOn onDone={close} />
            <a href="/settings">Other ways to be told</a>
          </Sheet>
          {notNow}
        </div>
      ) : (
        <TurnOn onDone={close}>{notNow}</TurnOn>
      )}
    </section>
  )
}
