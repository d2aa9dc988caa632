import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { Match } from '../../client/index.ts'
import { readSaved, save } from '../shell/saved.ts'
import { obstacle, subscriptionId } from './device.ts'
import { TurnOn } from './turn-on.tsx'

/** The player has moved, and must now wait for a person. */
function isTimeToAsk({ you, turn, seats }: Match): boolean {
  if (!you?.lastMoved || !turn || turn.seat === you.seat) return false
  return seats.some(({ seat, kind }) => kind === 'player' && seat !== you.seat)
}

/** Offers push once on each device, at the moment when its use is plain. */
export function AskOnce({ match }: { match: Match }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false)
  const panel = useRef<HTMLElement>(null)
  const isTime = isTimeToAsk(match)

  useEffect(() => {
    if (!isTime || readSaved('push-asked') || subscriptionId.get() || obstacle() === 'blocked') return
    save('push-asked', 'yes')
    setOpen(true)
  }, [isTime])
  useEffect(() => panel.current?.scrollIntoView({ block: 'nearest' }), [isOpen])

  if (!isOpen) return null
  const close = (): void => setOpen(false)
  return (
    <section ref={panel} class="panel stack" aria-labelledby="ask-once">
      <h2 id="ask-once">No need to keep checking</h2>
      <p>A reply may take a day or two. Postcard can tell you when it comes.</p>
      <TurnOn onDone={close}>
        <button type="button" onClick={close}>
          Not now
        </button>
        <a href="/settings">Other ways</a>
      </TurnOn>
    </section>
  )
}
