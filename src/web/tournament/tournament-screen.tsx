import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { isProblem, type Problem } from '../../client/index.ts'
import type { ScreenProps } from '../paths.ts'
import { Letters } from '../screens/inbox-list.tsx'
import { CopyField } from '../shell/copy-field.tsx'
import { Fetching } from '../shell/fetched.tsx'
import { Fold } from '../shell/fold.tsx'
import { inbox } from '../shell/inbox.ts'
import { useInvite } from '../shell/invite.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { Join, Leave } from './entry.tsx'
import { Heading } from './heading.tsx'
import { StartOrCancel, Withdrawing } from './organising.tsx'
import { Pairings } from './pairings.tsx'
import { Standings } from './standings.tsx'
import { isOver, useTournament } from './use-tournament.ts'

function Hidden({ problem }: { problem: Problem }): JSX.Element {
  return (
    <div class="page">
      <h1>This tournament cannot be shown</h1>
      {/\btaken you out\b/.test(problem.detail) ? (
        <p>{problem.detail}</p>
      ) : (
        <p>
          It is private, its link has been changed, or it does not exist. Open the whole of its latest invite link, or{' '}
          <a href="/sign-in">sign in</a> as one of its players.
        </p>
      )}
    </div>
  )
}

function OwnMatches({ id }: ScreenProps): JSX.Element | null {
  const items = useStore(inbox)?.filter((item) => item.tournament?.id === id && item.yourTurn) ?? []
  if (items.length === 0) return null
  return (
    <section class="stack" aria-label="Your turn">
      <h2>Your turn</h2>
      <Letters items={items} />
    </section>
  )
}

export function TournamentScreen({ id }: ScreenProps): JSX.Element {
  const { token, player } = useStore(session)
  const invite = useInvite()
  const [wanted, setWanted] = useState<number | null>(null)
  const fetched = useTournament(id, invite, wanted)
  const { value: shown, error, refresh } = fetched
  // All that can be malformed in this request is the link.
  if (isProblem(error) && (error.problem.code === 'not-found' || error.problem.errors))
    return <Hidden problem={error.problem} />
  if (!shown)
    return (
      <div class="page">
        <Fetching of={fetched} what="the tournament" />
      </div>
    )

  const { tournament } = shown
  const props = { tournament, invite, refresh }
  const own = tournament.standings.find((standing) => standing.player === player?.id)
  const isOrganiser = tournament.organiser.player === player?.id
  const isWaiting = tournament.status === 'waiting'
  // Made from this page's address, which a server behind a proxy may not know.
  const link = tournament.invite && `${location.origin}/t/${id}#${tournament.invite.code}`
  return (
    <div class="page">
      <Heading tournament={tournament} />
      <Fetching of={fetched} what="the latest news of the tournament" />
      {isWaiting && !own && (player || !token) && <Join {...props} />}
      {isWaiting && link && (
        <section class="panel stack" aria-label="Before the start">
          {own && !isOrganiser && (
            <p>
              You have joined. Your matches appear on the home page when it starts:{' '}
              <a href="/settings">choose how to be told</a>.
            </p>
          )}
          <CopyField label="Send this invite link" value={link} />
          {isOrganiser && <StartOrCancel {...props} />}
        </section>
      )}
      {tournament.status === 'active' && !own && !isOrganiser && (player || !token) && (
        <p>It has started, so nobody can join now, but you can watch its matches.</p>
      )}
      {own?.withdrawn && <p>You have been withdrawn. Your results stay.</p>}
      <OwnMatches id={id} />
      {tournament.status !== 'cancelled' && <Standings tournament={tournament} />}
      {shown.round > 0 && <Pairings shown={shown} invite={invite} wanted={wanted} onWanted={setWanted} />}
      {shown.round > 0 && link && (
        <Fold title="Let others watch">
          <p>
            This link shows the standings and the matches. It never shows a chat, nor a hand until its match is over.
          </p>
          <CopyField label="Link for watchers" value={link} />
        </Fold>
      )}
      {isOrganiser && !isOver(tournament) && <Withdrawing {...props} />}
      {own && !own.withdrawn && !isOver(tournament) && <Leave {...props} />}
    </div>
  )
}
