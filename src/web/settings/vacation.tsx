import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Entry, Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { setPlayer } from '../shell/session.ts'
import { localTime } from '../shell/words.ts'
import type { SectionProps } from './section.ts'

export function Vacation({ client, player: { awayUntil } }: SectionProps): JSX.Element {
  const [lastDay, setLastDay] = useState('')
  const action = useAction()
  const toggle = action.handle(async () => {
    const until = awayUntil ? null : new Date(`${lastDay}T23:59`)
    if (until && until < new Date()) throw new Error('That day has passed. Choose today or a later one.')
    setPlayer(await client.updateMe({ awayUntil: until?.toISOString() ?? null }))
  })
  return (
    <Panel title="Vacation">
      <p>Your clocks stop while you are away, for as long as each match allows: usually 14 days in all.</p>
      <form class="row end" onSubmit={toggle}>
        {awayUntil ? (
          <p class="grow secret" role="status">
            You are away until {localTime(awayUntil)}.
          </p>
        ) : (
          <Entry label="Last day away" type="date" required value={lastDay} onChange={setLastDay} />
        )}
        <button type="submit">{awayUntil ? 'I am back' : 'Stop my clocks'}</button>
      </form>
      <Failure of={action} />
    </Panel>
  )
}
