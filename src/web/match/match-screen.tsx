import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { isProblem } from '../../client/index.ts'
import { games } from '../shell/games.ts'
import { describeFailure } from '../shell/notices.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { Chat } from './chat.tsx'
import { DealEnd } from './deal-end.tsx'
import { LiveMatch } from './live-match.ts'
import { News } from './news.tsx'
import { Outcome } from './outcome.tsx'
import { Rules } from './rules.tsx'
import { SeatSettings } from './seat-settings.tsx'
import { ShuffleCheck } from './shuffle-check.tsx'
import { Table } from './table.tsx'
import { WaitingRoom } from './waiting-room.tsx'

function Unavailable({ failure, live }: { failure: unknown; live: LiveMatch }): JSX.Element {
  const isHidden = isProblem(failure, 'not-found')
  return (
    <div class="page">
      <section class="panel stack">
        <h1>This match cannot be shown</h1>
        <p>
          {isHidden
            ? 'It is private, or it does not exist. Open the whole invite link, or sign in as one of its players.'
            : describeFailure(failure)}
        </p>
        <p class="row">
          {isHidden ? (
            <a class="button" href="/sign-in">
              Sign in
            </a>
          ) : (
            <button type="button" onClick={() => live.start()}>
              Try again
            </button>
          )}
        </p>
      </section>
    </div>
  )
}

export function MatchScreen({ id }: { id: string }): JSX.Element {
  const { client } = useStore(session)
  const live = useMemo(() => new LiveMatch(client, id, location.hash.slice(1) || undefined), [client, id])
  const { match, events, connected, failure } = useStore(live.state)
  const game = useStore(games).find((candidate) => candidate.id === match?.game)

  useEffect(() => {
    live.start()
    return () => live.stop()
  }, [live])

  if (failure) return <Unavailable failure={failure} live={live} />
  if (!match) return <p class="page muted">Fetching the match…</p>
  const name = game?.name ?? ''
  const isOver = match.status === 'finished' || match.status === 'cancelled'
  return (
    <div class="match">
      <div class="stack">
        <div role="alert">{!connected && <p class="offline">The connection is lost. Trying again…</p>}</div>
        {match.status === 'waiting' ? (
          <WaitingRoom live={live} match={match} gameName={name} />
        ) : (
          <h1 class="unseen">{match.title ?? name}</h1>
        )}
        {isOver && <Outcome live={live} match={match} />}
        {match.table && <Table live={live} match={match} events={events} />}
      </div>
      <div class="stack">
        {match.table && <DealEnd match={match} events={events} />}
        {match.table && <News match={match} events={events} heading={match.title ? `${name}: ${match.title}` : name} />}
        {match.you && <Chat live={live} match={match} events={events} />}
        {game && <Rules game={game} match={match} />}
        {match.you && !isOver && <SeatSettings live={live} match={match} bots={game?.bots ?? []} />}
        <ShuffleCheck live={live} match={match} />
      </div>
    </div>
  )
}
