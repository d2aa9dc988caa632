import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { CopyField } from '../shell/copy-field.tsx'
import { Fold } from '../shell/fold.tsx'
import { games } from '../shell/games.ts'
import { useInvite } from '../shell/invite.ts'
import { lazy } from '../shell/lazy.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { OfferPasskeyOnce } from '../sign-in/offer-once.tsx'
import { Chat } from './chat/chat.tsx'
import { DealEnd } from './deal-end.tsx'
import { isAloneWithBots } from './hint.tsx'
import { Outcome } from './lazy-outcome.ts'
import { LiveMatch } from './live-match.ts'
import { News } from './news.tsx'
import { Rules } from './rules.tsx'
import { SeatSettings } from './seat-settings.tsx'
import { ShuffleCheck } from './shuffle-check.tsx'
import { Table } from './table.tsx'
import { Unavailable } from './unavailable.tsx'
import { linkTo, useShareableAddress } from './use-invite.ts'

const WaitingRoom = lazy(async () => (await import('./waiting/waiting-room.tsx')).WaitingRoom)

export function MatchScreen({ id }: { id: string }): JSX.Element {
  const { client } = useStore(session)
  const invite = useInvite()
  const live = useMemo(() => new LiveMatch(client, id, invite), [client, id, invite])
  const { match, events, connected, failure } = useStore(live.feed)
  const game = useStore(games).find((candidate) => candidate.id === match?.game)
  useEffect(() => live.open(), [live])
  useShareableAddress(match)

  if (failure) return <Unavailable failure={failure} wasShown={match !== null} retry={() => live.reconnect()} />
  const offline = (
    <div class="connection" role="alert">
      {!connected && <p class="offline">The connection is lost. Trying again…</p>}
    </div>
  )
  if (!match)
    return (
      <div class="page">
        {connected ? (
          <p class="muted">Fetching the match…</p>
        ) : (
          <p class="failure" role="alert">
            Could not fetch the match. Trying again…
          </p>
        )}
      </div>
    )
  const props = { live, match, events }
  const name = game?.name ?? ''
  const hasCompany = !isAloneWithBots(match) || events.some(({ type }) => type === 'message.posted')
  const isOver = match.status === 'finished' || match.status === 'cancelled'
  return (
    <div class="match">
      <div class="stack">
        {offline}
        <div class={match.you?.legalMoves.length ? 'passkey-place later' : 'passkey-place'}>
          <OfferPasskeyOnce match={match} />
        </div>
        {match.status === 'waiting' ? (
          <WaitingRoom live={live} match={match} gameName={name} />
        ) : (
          <h1 class="unseen">{match.title ?? name}</h1>
        )}
        {match.table ? <Table {...props} /> : isOver && <Outcome {...props} />}
      </div>
      <div class="stack">
        {match.table && <DealEnd {...props} />}
        {match.table && <News {...props} gameName={name} />}
        {match.you && hasCompany && <Chat {...props} />}
        <Rules {...props} />
        {match.you && !isOver && <SeatSettings {...props} bots={game?.bots ?? []} />}
        {match.watch && match.status !== 'cancelled' && (
          <Fold title="Let others watch">
            <p>
              This link shows the table, and seats nobody. It never shows the chat, nor a hand until the match is over.
            </p>
            {match.visibility === 'public' && match.seats.some(({ kind }) => kind === 'open') && (
              <p>The match is public, though, so anyone can take an open seat from the lobby.</p>
            )}
            <CopyField label="Link for watchers" value={linkTo(match, match.watch)} />
          </Fold>
        )}
        <ShuffleCheck {...props} />
      </div>
    </div>
  )
}
