import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'
import { type InboxItem, isPassing } from '../../client/index.ts'
import { describeChange } from '../ratings/words.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching } from '../shell/fetched.tsx'
import { inbox, inboxError, inboxStaleSince, isPast, loadOlder, olderCursor } from '../shell/inbox.ts'
import { PlayerName } from '../shell/player-name.tsx'
import { useStore } from '../shell/store.ts'
import { describeResult, listed, localTime, useNow } from '../shell/words.ts'
import { Cancellation, Letter, Terms } from './letter.tsx'
import { awaitedBy, describeTurn, namesAt } from './match-words.ts'

const PRESENT_GROUPS = [
  'Your turn',
  'Invitations',
  'Ready to start',
  'New messages',
  'Waiting for others',
  'Playing on without you',
] as const
const GROUP_OF_NEED = { move: 'Your turn', accept: 'Invitations', start: 'Ready to start' } as const
const PAST_AT_FIRST = 3
const PAST_AT_A_TIME = 20

function groupOf(item: InboxItem): (typeof PRESENT_GROUPS)[number] | 'Past matches' {
  if (item.needs) return GROUP_OF_NEED[item.needs]
  if (item.unread) return 'New messages'
  if (isPast(item)) return 'Past matches'
  return item.seats[item.seat]?.out ? 'Playing on without you' : 'Waiting for others'
}

function describeGathering(item: InboxItem): ComponentChildren {
  const sender = item.organiser ?? item.seats[item.host]
  const host = <PlayerName player={sender?.player} name={sender?.name ?? 'The host'} />
  if (item.needs === 'accept')
    return (
      <>
        {host} {item.rematchOf ? 'wants a rematch' : 'invites you'}. <Terms match={item} />
      </>
    )
  if (item.matchmade) return 'Looking for an opponent.'
  if (item.needs === 'start') return 'Everyone is here. Start when you like.'
  const awaited = awaitedBy(item)
  return awaited.length > 0 ? `Waiting for ${listed(awaited)}.` : <>Waiting for {host} to start.</>
}

/** `now` is null while the inbox is out of touch, when it can only tell how things stood. */
function describeState(item: InboxItem, now: number | null): ComponentChildren {
  const { turn, result, seat } = item
  const names = namesAt(item)
  const out = item.seats[seat]?.out
  const change = item.ratingChanges?.[seat]
  const rating = change ? ` Your rating: ${describeChange(change)}.` : ''
  if (result) return describeResult(result, names.with(seat, 'You')) + rating
  if (item.status === 'cancelled') return <Cancellation match={item} />
  if (out) return out === 'resigned' ? 'You resigned.' : 'You are out, for missing turns.'
  if (!turn) return describeGathering(item)
  if (turn.seat === seat && !item.yourTurn) return 'This turn is being played for you.'
  if (now === null) return item.yourTurn ? 'It was your move.' : `${names[turn.seat]} was to move.`
  return describeTurn(item, turn, now, seat)
}

export function Letters({ items }: { items: InboxItem[] }): JSX.Element {
  const now = useNow()
  const isLive = useStore(inboxStaleSince) === null
  return (
    <ul class="plain-list letters">
      {items.map((item) => (
        <Letter key={item.id} match={item} seat={item.seat} urgent={isLive && item.needs !== null}>
          {describeState(item, isLive ? now : null)} {item.unread && <span class="badge">Unread chat</span>}
        </Letter>
      ))}
    </ul>
  )
}

function PastMatches({ items }: { items: InboxItem[] }): JSX.Element | null {
  const [count, setCount] = useState(PAST_AT_FIRST)
  const hasOlder = useStore(olderCursor) !== null
  const action = useAction()
  const showMore = action.handle(async () => {
    if (items.length < count + PAST_AT_A_TIME) await loadOlder()
    setCount(count + PAST_AT_A_TIME)
  })
  if (items.length === 0 && !hasOlder) return null
  return (
    <section class="stack" aria-label="Past matches">
      <h2>Past matches</h2>
      <Letters items={items.slice(0, count)} />
      <Failure of={action} />
      {(items.length > count || hasOlder) && (
        <button type="button" class="more" onClick={showMore}>
          Show older matches
        </button>
      )}
    </section>
  )
}

export function InboxList(): JSX.Element {
  const items = useStore(inbox)
  const error = useStore(inboxError)
  const staleSince = useStore(inboxStaleSince)
  const inGroup = (group: string): InboxItem[] => items?.filter((item) => groupOf(item) === group) ?? []
  return (
    <>
      <Fetching of={{ value: items, error }} what="your games" />
      {items && staleSince !== null && (
        <p class="out-of-touch" role="alert">
          <strong>Out of touch since {localTime(new Date(staleSince).toISOString())}.</strong> Your games may have moved
          on. {(!error || isPassing(error)) && 'This list will catch up by itself.'}
        </p>
      )}
      {items?.length === 0 && staleSince === null && <p class="muted">No post yet. Deal a game below.</p>}
      {PRESENT_GROUPS.filter((group) => inGroup(group).length > 0).map((group) => (
        <section key={group} class="stack" aria-label={group}>
          <h2>{staleSince !== null && group === 'Your turn' ? 'It was your turn' : group}</h2>
          <Letters items={inGroup(group)} />
        </section>
      ))}
      <PastMatches items={inGroup('Past matches')} />
    </>
  )
}
