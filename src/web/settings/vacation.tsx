import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { AwayNotice, useAwayUntil } from '../screens/away-notice.tsx'
import { Entry, Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { setPlayer } from '../shell/session.ts'
import type { SectionProps } from './section.ts'

// Without one, a browser takes a year of six digits.
const LAST_DATE = '9998-12-31'

function GoAway({ client }: SectionProps): JSX.Element {
  const [lastDay, setLastDay] = useState('')
  const action = useAction()
  const submit = action.handle(async () => {
    const until = new Date(`${lastDay}T23:59`)
    if (until < new Date()) throw new Error('That day has passed. Choose today or a later one.')
    setPlayer(await client.updateMe({ awayUntil: until.toISOString() }))
  })
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row end">
        <Entry label="Last day away" type="date" max={LAST_DATE} required value={lastDay} onChange={setLastDay} />
        <button type="submit">Stop my clocks</button>
      </div>
      <Failure of={action} />
    </form>
  )
}

export function Vacation(props: SectionProps): JSX.Element {
  return (
    <Panel title="Vacation">
      <p>
        Your clocks stop while you are away, for as long as each match allows. That is usually 14 days in all, but none
        where a turn is under 12 hours.
      </p>
      {useAwayUntil() ? <AwayNotice /> : <GoAway {...props} />}
    </Panel>
  )
}
