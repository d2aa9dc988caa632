import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { MatchSummary, Postcard } from '../../client/index.ts'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { firstItems } from '../shell/first-items.ts'
import { PlayerName } from '../shell/player-name.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { useWhileActive } from '../shell/while-active.ts'
import { describeResult, listed, useNow } from '../shell/words.ts'
import { Cancellation, Letter } from './letter.tsx'
import { awaitedBy, describeTurn, namesAt, openSeats } from './match-words.ts'

const AT_A_TIME = 20
const REFRESH_EVERY = 30_000

const isReady = (match: MatchSummary): boolean => match.status === 'waiting' && awaitedBy(match).length === 0

function describeState(match: MatchSummary, now: number): ComponentChildren {
  const { turn, result, declinedBy } = match
  if (result) return describeResult(result, namesAt(match))
  if (match.status === 'cancelled') return <Cancellation match={match} />
  if (turn) return describeTurn(match, turn, now)
  if (isReady(match)) return 'Everyone is here. Start when you like.'
  const waiting = `Waiting for ${listed(awaitedBy(match))}.`
  if (!declinedBy || openSeats(match) === 0) return waiting
  return (
    <>
      <PlayerName {...declinedBy} /> declined their seat. {waiting}
    </>
  )
}

function Organised({ client }: { client: Postcard }): JSX.Element {
  const now = useNow()
  const [count, setCount] = useState(AT_A_TIME)
  const fetched = useFetched(() => firstItems(client.organised(), count), [client, count])
  useWhileActive(() => fetched.value && !fetched.error && fetched.refresh(), REFRESH_EVERY)
  const page = fetched.value
  return (
    <>
      <Fetching of={fetched} what="your matches" />
      {page?.items.length === 0 && (
        <p>
          None yet. An organiser sets up matches for others, as for a league, and takes no seat. Make one with{' '}
          <code class="command">postcard create --organise</code>, or by <a href="/docs">the API</a>.
        </p>
      )}
      <ul class="plain-list letters">
        {page?.items.map((match) => (
          <Letter key={match.id} match={match} urgent={isReady(match)}>
            {describeState(match, now)}
          </Letter>
        ))}
      </ul>
      {page?.next && (
        <button type="button" class="more" onClick={() => setCount(page.items.length + AT_A_TIME)}>
          Show more matches
        </button>
      )}
    </>
  )
}

/** An organiser has no seat, so their matches are not in the inbox. */
export function OrganisedScreen(): JSX.Element {
  const { token, client } = useStore(session)
  return (
    <div class="page">
      <h1>Matches that you organise</h1>
      {token ? (
        <Organised client={client} />
      ) : (
        <p>
          <a href="/sign-in">Sign in</a> to see them.
        </p>
      )}
    </div>
  )
}
