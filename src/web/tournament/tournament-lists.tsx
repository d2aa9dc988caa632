import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { ListedTournament, OwnTournament } from '../../client/index.ts'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { firstItems } from '../shell/first-items.ts'
import { games } from '../shell/games.ts'
import { inbox } from '../shell/inbox.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { useWhileActive } from '../shell/while-active.ts'
import { plural } from '../shell/words.ts'
import { describeStage, FORMATS } from './words.ts'

// Nobody has a part in more than this many that are not over, so none of those is missed.
const AT_A_TIME = 20
const PAST_AT_FIRST = 2
const REFRESH_EVERY = 30_000

function describePart({ rank, joined, withdrawn }: OwnTournament): string {
  if (withdrawn) return 'You have been withdrawn.'
  if (rank !== null) return rank === 1 ? 'You came first.' : `You came in place ${rank}.`
  return joined ? 'You have joined.' : 'You organise it.'
}

function Rows({ title, items }: { title: string; items: (OwnTournament | ListedTournament)[] }): JSX.Element | null {
  const offered = useStore(games)
  if (items.length === 0) return null
  return (
    <>
      <h3>{title}</h3>
      <ul class="plain-list letters" aria-label={title}>
        {items.map((item) => (
          <li key={item.id}>
            <a class="letter" href={`/t/${item.id}`}>
              <span class="grow">
                <strong>
                  <bdi>{item.title}</bdi>
                </strong>{' '}
                <span class="muted">
                  {offered.find(({ id }) => id === item.game)?.name} · {FORMATS[item.format]}
                  {item.rated && ' · Rated'}
                </span>{' '}
                <span>
                  {describeStage(item)} {'joined' in item ? describePart(item) : `${plural(item.players, 'player')}.`}
                </span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </>
  )
}

/** The player's own tournaments, and the public ones. */
export function TournamentLists(): JSX.Element {
  const { token, client } = useStore(session)
  const [count, setCount] = useState(AT_A_TIME)
  const stages = useStore(inbox)?.flatMap(({ tournament, status }) => (tournament ? status : []))
  const { tournaments } = client
  const fetched = useFetched(
    () => Promise.all([token ? firstItems(tournaments.mine(), count) : null, firstItems(tournaments.lobby(), count)]),
    [client, count, stages?.join() ?? ''],
  )
  useWhileActive(() => fetched.value && !fetched.error && fetched.refresh(), REFRESH_EVERY)
  const [own, open] = fetched.value ?? []
  const all = own?.items ?? []
  const present = all.filter(({ status }) => status === 'waiting' || status === 'active').length
  const shown = count > AT_A_TIME ? all : all.slice(0, present + PAST_AT_FIRST)
  return (
    <section class="stack" aria-label="Tournaments">
      <h2>Tournaments</h2>
      <Fetching of={fetched} what="the tournaments" />
      <Rows title="Yours" items={shown} />
      <Rows title="Public" items={open?.items.filter(({ id }) => !all.some((each) => each.id === id)) ?? []} />
      {(shown.length < all.length || own?.next || open?.next) && (
        <button type="button" class="more" onClick={() => setCount(count + AT_A_TIME)}>
          Show more tournaments
        </button>
      )}
      <a class="button" href="/new/tournament">
        Organise a tournament
      </a>
    </section>
  )
}
