import type { JSX } from 'preact'
import type { Postcard, PushSubscription } from '../../client/index.ts'
import { forgetSubscription, subscriptionId } from '../push/device.ts'
import { TurnOn } from '../push/turn-on.tsx'
import { Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { notify } from '../shell/notices.tsx'
import { useStore } from '../shell/store.ts'
import { unlessGone } from '../shell/unless-done.ts'
import { localTime } from '../shell/words.ts'
import type { SectionProps } from './section.ts'

// A subscription does not say what device it is, but its push service is a good hint.
const BROWSERS = [
  ['.apple.com', 'An Apple device'],
  ['.googleapis.com', 'Chrome or Android'],
  ['.mozilla.com', 'Firefox'],
  ['.windows.com', 'Edge'],
] as const

interface DeviceProps {
  client: Postcard
  subscription: PushSubscription
  isThis: boolean
  refresh(): Promise<void>
}

function Device({ client: { notifications }, subscription, isThis, refresh }: DeviceProps): JSX.Element {
  const { id, service, createdAt, failingSince } = subscription
  const [removing, testing] = [useAction(), useAction()]
  const test = testing.handle(async () => {
    const { status, attempts } = await notifications.testPush(id).finally(refresh)
    const isEnded = attempts.some((attempt) => attempt.status === 404 || attempt.status === 410)
    if (isEnded) return notify('That device no longer takes notifications, so it has been removed.')
    if (status !== 'delivered') throw new Error(`The test did not arrive. ${attempts.at(-1)?.error ?? ''}`)
    notify('The test is on its way.')
  })
  const remove = removing.handle(async () => {
    await notifications.unsubscribe(id).catch(unlessGone)
    if (isThis) await forgetSubscription()
    await refresh()
  })
  return (
    <li class="stack channel">
      <div class="row">
        <p class="grow">
          <strong>{isThis ? 'This device' : (BROWSERS.find(([end]) => service.endsWith(end))?.[1] ?? service)}</strong>{' '}
          {failingSince && <span class="badge">Failing</span>}{' '}
          <span class="muted">On since {localTime(createdAt)}</span>
        </p>
        <button type="button" onClick={test}>
          {testing.busy ? 'Sending…' : 'Send a test'}
        </button>
        <button type="button" class="danger" onClick={remove}>
          Turn off
        </button>
      </div>
      {failingSince && (
        <p class="failure">Failing since {localTime(failingSince)}. If a test fails too, turn it off and on again.</p>
      )}
      <Failure of={testing} />
      <Failure of={removing} />
    </li>
  )
}

export function PushDevices({ client }: SectionProps): JSX.Element {
  const own = useStore(subscriptionId)
  const list = useFetched(() => client.notifications.subscriptions().all(), [own])
  return (
    <Panel title="Notifications">
      <p>Your phone or computer can tell you of your turns, reminders, chat and results.</p>
      <Fetching of={list} what="your devices" />
      <ul class="plain-list ledger">
        {list.value?.map((subscription) => (
          <Device
            key={subscription.id}
            client={client}
            subscription={subscription}
            isThis={subscription.id === own}
            refresh={list.refresh}
          />
        ))}
      </ul>
      {list.value && !list.value.some(({ id }) => id === own) && <TurnOn onDone={list.refresh} />}
    </Panel>
  )
}
