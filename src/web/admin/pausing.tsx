import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Entry, Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { notify } from '../shell/notices.tsx'
import { pause, setPause } from '../shell/pause.ts'
import { useStore } from '../shell/store.ts'
import { change } from './desk.ts'
import { fullTime } from './parts.tsx'

export function Pausing(): JSX.Element {
  const paused = useStore(pause)
  const [typed, setTyped] = useState<string | null>(null)
  const message = typed ?? paused?.message ?? ''
  const action = useAction()
  const stop = action.handle(async () => {
    await change((admin) => admin.pause(message))
    setPause({ since: paused?.since ?? new Date().toISOString(), message })
    notify('The clocks are stopped, with your message.')
  })
  const resume = action.handle(async () => {
    await change((admin) => admin.resume())
    setPause(null)
    setTyped(null)
    notify('The clocks are running.')
  })
  return (
    <Panel title="Pause">
      <p>
        {paused
          ? `Every clock has stood since ${fullTime(paused.since)}.`
          : 'Stop every clock, as for a holiday. Players can still move, and nobody runs out of time.'}
      </p>
      <form class="stack" onSubmit={stop}>
        <Entry label="Message to all players" required value={message} onChange={setTyped} />
        <div class="row">
          <button type="submit">{paused ? 'Change the message' : 'Stop the clocks'}</button>
          {paused && (
            <button type="button" class="primary" onClick={resume}>
              Start the clocks
            </button>
          )}
        </div>
        <Failure of={action} labels={{ '/message': 'Message' }} />
      </form>
    </Panel>
  )
}
