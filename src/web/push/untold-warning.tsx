import type { JSX } from 'preact'
import type { InboxItem, Postcard } from '../../client/index.ts'
import { confirmedAddress } from '../email/address.ts'
import { useFetched } from '../shell/fetched.tsx'
import { inbox } from '../shell/inbox.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { useWhileActive } from '../shell/while-active.ts'
import { obstacle } from './device.ts'
import { TurnOn } from './turn-on.tsx'

const REFRESH_EVERY = 60_000

/** One way of being told of a turn. */
interface Way {
  works: boolean
  /** The one match that it covers, or null for all. */
  match: string | null
}

const CHANNELS: ((client: Postcard) => Promise<Way[]>)[] = [
  async ({ notifications }) =>
    (await notifications.subscriptions().all()).map(({ failingSince }) => ({ works: !failingSince, match: null })),
  async (client) => {
    const email = await confirmedAddress(client)
    return email && (await client.notifications.get()).mail !== 'off'
      ? [{ works: !email.failingSince, match: null }]
      : []
  },
  async ({ webhooks }) =>
    (await webhooks.list().all())
      .filter(
        ({ events, organised }) =>
          !organised && events.some((filter) => ['*', 'turn.*', 'turn.started', 'turn.reminder'].includes(filter)),
      )
      .map(({ enabled, failingSince, match }) => ({ works: enabled && !failingSince, match })),
]

function hasRunningClock({ status, clock, seats, seat }: InboxItem): boolean {
  return status === 'active' && clock.turnSeconds !== null && !seats[seat]?.out
}

function Warning({ matches }: { matches: InboxItem[] }): JSX.Element | null {
  const { client } = useStore(session)
  const ways = useFetched(async () => (await Promise.all(CHANNELS.map((list) => list(client)))).flat(), [client])
  useWhileActive(ways.refresh, REFRESH_EVERY)
  const isCovered = ({ id }: InboxItem): boolean | undefined =>
    ways.value?.some(({ works, match }) => works && (match ?? id) === id)
  if (!ways.value || matches.every(isCovered)) return null
  const isFailing = ways.value.some(({ works }) => !works)
  const settings = <a href="/settings">{obstacle() ? 'Choose how to be told' : 'Other ways'}</a>
  return (
    <section class="panel stack untold" aria-label="Notifications">
      <p>
        <strong>
          {isFailing ? 'Your notifications are not getting through.' : 'Nothing tells you when it is your turn.'}
        </strong>{' '}
        You have a match with a clock, and missed turns can lose it.
      </p>
      {obstacle() ? <p>{settings}</p> : <TurnOn onDone={ways.refresh}>{settings}</TurnOn>}
    </section>
  )
}

/** Warns a player who has a running clock, and no working way of being told. Others cost it no request. */
export function UntoldWarning(): JSX.Element | null {
  const matches = useStore(inbox)?.filter(hasRunningClock) ?? []
  return matches.length > 0 ? <Warning matches={matches} /> : null
}
