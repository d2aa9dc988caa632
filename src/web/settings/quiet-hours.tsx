import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { NotificationSettings, Postcard } from '../../client/index.ts'
import { Check, Choice, Entry, Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { notify } from '../shell/notices.tsx'
import { useStore } from '../shell/store.ts'
import { adoptedTimeZone } from '../shell/time-zone.ts'
import type { SectionProps } from './section.ts'

const NIGHT = { from: '22:00', to: '08:00' }
const HERE = Intl.DateTimeFormat().resolvedOptions().timeZone

function QuietHoursForm({ client, saved }: { client: Postcard; saved: NotificationSettings }): JSX.Element {
  const [isOn, setOn] = useState(saved.quietHours !== null)
  const [hours, setHours] = useState(saved.quietHours ?? NIGHT)
  const [timeZone, setTimeZone] = useState(saved.timeZone)
  const action = useAction()
  const zones = [...new Set([HERE, saved.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])]
  function toggle(checked: boolean): void {
    setOn(checked)
    // UTC is what a player has who never chose, and few of them sleep by it.
    if (checked && timeZone === 'UTC') setTimeZone(HERE)
  }
  const submit = action.handle(async () => {
    await client.notifications.update({ timeZone, quietHours: isOn ? hours : null })
    notify('Saved.')
  })
  return (
    <form class="stack" onSubmit={submit}>
      <Check
        label="Hold notifications during quiet hours"
        note="A turn that is running out of time still gets through. Chat apps are not held."
        checked={isOn}
        onChange={toggle}
      />
      {isOn && (
        <div class="row">
          <Entry
            label="From"
            type="time"
            required
            value={hours.from}
            onChange={(from) => setHours({ ...hours, from })}
          />
          <Entry label="Until" type="time" required value={hours.to} onChange={(to) => setHours({ ...hours, to })} />
        </div>
      )}
      <Choice
        label="Time zone"
        note="Notifications give deadlines in this zone too."
        value={timeZone}
        choices={zones.map((zone) => [zone, zone.replaceAll('_', ' ')] as const)}
        onChange={setTimeZone}
      />
      <Failure of={action} labels={{ '/quietHours': 'Quiet hours' }} />
      <button type="submit">Save quiet hours</button>
    </form>
  )
}

export function QuietHours({ client }: SectionProps): JSX.Element {
  const settings = useFetched(() => client.notifications.get(), [useStore(adoptedTimeZone)])
  return (
    <Panel title="Quiet hours">
      <Fetching of={settings} what="your quiet hours" />
      {settings.value && <QuietHoursForm key={settings.value.timeZone} client={client} saved={settings.value} />}
    </Panel>
  )
}
