import type { ComponentChildren, JSX } from 'preact'
import type { InboxItem, MatchSummary } from '../../client/index.ts'
import { PlayingCard } from '../boards/playing-card.tsx'
import { setupOf } from '../boards/setup.ts'
import { games } from '../shell/games.ts'
import { inbox } from '../shell/inbox.ts'
import { lastRead } from '../shell/saved.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { describeResult, duration, listed, namesOf, plural, timeLeft, useNow } from '../shell/words.ts'
import { useList } from './use-list.ts'

const GROUPS = ['Your turn', 'New messages', 'Invitations', 'Waiting for others', 'Past matches'] as const
const PAST_SHOWN = 3
const LOBBY_SHOWN = 20

const hasUnread = ({ id, lastMessage }: InboxItem): boolean => (lastMessage ?? 0) > lastRead(id)
const isInvited = ({ status, seats, seat }: InboxItem): boolean =>
  status === 'waiting' && seats[seat]?.kind === 'reserved'
const countFree = ({ seats }: MatchSummary): number =>
  seats.filter(({ kind }) => kind === 'open' || kind === 'reserved').length

function groupOf(item: InboxItem): (typeof GROUPS)[number] {
  if (item.yourTurn) return 'Your turn'
  if (hasUnread(item)) return 'New messages'
  if (isInvited(item)) return 'Invitations'
  return item.status === 'waiting' || item.status === 'active' ? 'Waiting for others' : 'Past matches'
}

/** The nearest of your deadlines first, and otherwise the latest news. */
function byUrgency(a: InboxItem, b: InboxItem): number {
  const due = ({ yourTurn, turn }: InboxItem): number =>
    yourTurn && turn?.deadline ? Date.parse(turn.deadline) : Number.MAX_SAFE_INTEGER
  return due(a) - due(b) || b.change - a.change
}

function describeState(item: InboxItem, now: number): string {
  const { turn, result, seat } = item
  const names = namesOf(item.seats)
  if (result)
    return describeResult(
      result,
      names.map((name, index) => (index === seat ? 'You' : name)),
    )
  if (item.status === 'cancelled') return 'Cancelled.'
  if (isInvited(item)) return `${names[item.host]} wants a rematch.`
  if (!turn) return countFree(item) ? `Waiting for ${plural(countFree(item), 'player')}.` : 'Ready to start.'
  const whose = item.yourTurn ? 'Your move' : `${names[turn.seat]} to move`
  return turn.deadline ? `${whose} · ${timeLeft(turn.deadline, now)}` : whose
}

interface LetterProps {
  match: MatchSummary
  seat?: number
  urgent?: boolean
  children: ComponentChildren
}

function Letter({ match, seat, urgent, children }: LetterProps): JSX.Element {
  const game = useStore(games).find(({ id }) => id === match.game)?.name ?? match.game
  const others = match.seats.flatMap((other) => (other.seat !== seat && other.name ? [other.name] : []))
  const company = others.length > 0 ? `${game} with ${listed(others)}` : game
  const [stamp] = setupOf(match.game).emblem
  return (
    <li>
      <a class={urgent ? 'letter urgent' : 'letter'} href={`/m/${match.id}`}>
        <span class="grow">
          <strong>{match.title ?? company}</strong> {match.title && <span class="muted">{company}</span>}{' '}
          <span>{children}</span>
        </span>
        <span class="stamp" aria-hidden="true">
          {stamp && <PlayingCard card={stamp} />}
        </span>
      </a>
    </li>
  )
}

function Letters({ items }: { items: InboxItem[] }): JSX.Element {
  const now = useNow()
  return (
    <ul class="plain-list letters">
      {items.map((item) => (
        <Letter key={item.id} match={item} seat={item.seat} urgent={item.yourTurn}>
          {describeState(item, now)} {hasUnread(item) && <span class="badge">Unread chat</span>}
        </Letter>
      ))}
    </ul>
  )
}

export function Inbox(): JSX.Element {
  const items = useStore(inbox)
  return (
    <>
      <h1>Your games</h1>
      {!items?.length && <p class="muted">{items ? 'No post yet. Deal a game below.' : 'Fetching your post…'}</p>}
      {GROUPS.map((group) => {
        const shown = (items ?? []).filter((item) => groupOf(item) === group).sort(byUrgency)
        const older = group === 'Past matches' ? shown.splice(PAST_SHOWN) : []
        return (
          shown.length > 0 && (
            <section key={group} class="stack" aria-label={group}>
              <h2>{group}</h2>
              <Letters items={shown} />
              {older.length > 0 && (
                <details>
                  <summary>{older.length} more</summary>
                  <Letters items={older} />
                </details>
              )}
            </section>
          )
        )
      })}
    </>
  )
}

export function Lobby(): JSX.Element {
  const { client, player } = useStore(session)
  const [open] = useList(async () => (await client.matches.lobby().page({ limit: LOBBY_SHOWN })).items)
  const shown = open.filter(({ seats }) => !seats.some((seat) => seat.player === player?.id))
  return (
    <section class="stack" aria-label="Lobby">
      <h2>Open tables</h2>
      {shown.length === 0 && <p class="muted">Nobody is looking for a game just now. Public matches show up here.</p>}
      <ul class="plain-list letters">
        {shown.map((match) => (
          <Letter key={match.id} match={match}>
            {plural(countFree(match), 'seat')} free ·{' '}
            {match.clock.turnSeconds ? `${duration(match.clock.turnSeconds * 1000)} a turn` : 'no clock'}
          </Letter>
        ))}
      </ul>
    </section>
  )
}
