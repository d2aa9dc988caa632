import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { firstItems } from '../shell/first-items.ts'
import { inbox, isPast } from '../shell/inbox.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { useWhileActive } from '../shell/while-active.ts'
import { plural } from '../shell/words.ts'
import { Letter, Terms } from './letter.tsx'
import { openSeats } from './match-words.ts'

const AT_A_TIME = 20
const REFRESH_EVERY = 10_000

export function Lobby(): JSX.Element {
  const { client } = useStore(session)
  const own = new Set(useStore(inbox)?.flatMap((item) => (isPast(item) ? [] : item.id)))
  const [count, setCount] = useState(AT_A_TIME)
  const lobby = useFetched(() => firstItems(client.matches.lobby(), count), [client, count])
  // After a failure it is already trying, at a gentler pace.
  useWhileActive(() => lobby.value && !lobby.error && lobby.refresh(), REFRESH_EVERY)
  // Seats that were free before a failure may be taken by now.
  const page = lobby.error ? null : lobby.value
  const shown = page?.items.filter(({ id }) => !own.has(id)) ?? []
  return (
    <section class="stack" aria-label="Lobby">
      <h2>Open tables</h2>
      <Fetching of={lobby} what="the open tables" />
      {page?.next === null && shown.length === 0 && (
        <p class="muted">No table is open just now. Public matches show up here.</p>
      )}
      <ul class="plain-list letters">
        {shown.map((match) => (
          <Letter key={match.id} match={match}>
            {plural(openSeats(match), 'seat')} free. <Terms match={match} />
          </Letter>
        ))}
      </ul>
      {page?.next && (
        <button type="button" class="more" onClick={() => setCount(page.items.length + AT_A_TIME)}>
          Show more tables
        </button>
      )}
    </section>
  )
}
