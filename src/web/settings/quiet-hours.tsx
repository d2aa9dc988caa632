import type { JSX } from 'preact'
import { Check, Choice, Entry, Panel } from '../screens/fields.tsx'
import { Failure } from '../shell/action.tsx'
import { Fetching } from '../shell/fetched.tsx'
import type { SectionProps } from './section.ts'
import { useNotificationForm } from './use-notification-form.ts'

const NIGHT = { from: '22:00', to: '08:00' }
const HERE = Intl.DateTimeFormat().resolvedOptions().timeZone

function QuietHoursForm({ client }: SectionProps): JSX.Element {
  const { fetched, shown, change, action, submit } = useNotificationForm(client)
  if (!fetched.value || !shown) return <Fetching of={fetched} what="your quiet hours" />
  const { quietHours: hours, timeZone } = shown
  const saved = fetched.value
  const zones = [...new Set([HERE, saved.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])]
  function toggle(isOn: boolean): void {
    // UTC is what a player has who never chose, and few of them sleep by it.
    const zone = isOn && timeZone === 'UTC' && { timeZone: HERE }
    change({ quietHours: isOn ? (saved.quietHours ?? NIGHT) : null, ...zone })
  }
  return (
    <form class="stack" onSubmit={submit}>
      <Check
        label="Hold notifications during quiet hours"
        note="A turn that is running out of time still gets through. Chat apps are not held."
        checked={hours !== null}
        onChange={toggle}
      />
      {hours && (
        <div class="row">
          <Entry
            label="From"
            type="time"
            required
            value={hours.from}
            onChange={(from) => change({ quietHours: { ...hours, from } })}
          />
          <Entry
            label="Until"
            type="time"
            required
            value={hours.to}
            onChange={(to) => change({ quietHours: { ...hours, to } })}
          />
        </div>
      )}
      <Choice
        label="Time zone"
        note="Notifications give deadlines in this zone too."
        value={timeZone}
        choices={zones.map((zone) => [zone, zone.replaceAll('_', ' ')] as const)}
        onChange={(zone) => change({ timeZone: zone })}
      />
      <Failure of={action} labels={{ '/quietHours': 'Quiet hours' }} />
      <button type="submit">Save quiet hours</button>
    </form>
  )
}

export function QuietHours(props: SectionProps): JSX.Element {
  return (
    <Panel title="Quiet hours">
      <QuietHoursForm {...props} />
    </Panel>
  )
}
