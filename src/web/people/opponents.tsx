import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { useFetched } from '../shell/fetched.tsx'
import { inbox } from '../shell/inbox.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { describeRecord } from './record.ts'

const AT_FIRST = 6

/** The people whom the player has played, each a tap from a new match. */
export function Opponents(): JSX.Element {
  const { client, player } = useStore(session)
  const [showsAll, setShowsAll] = useState(false)
  // A record changes only when a match finishes.
  const finished = useStore(inbox)?.filter(({ result }) => result).length ?? 0
  const { value: page } = useFetched(async () => {
    const list = client.people.opponents()
    return showsAll ? { items: await list.all(), next: null } : list.page({ limit: AT_FIRST })
  }, [client, showsAll, finished])
  return (
    <section class="stack" aria-label="People">
      {page?.items[0] && <h2>Play again</h2>}
      <ul class="plain-list people">
        {page?.items.map((opponent) => (
          <li key={opponent.player}>
            <a class="letter" href={`/p/${opponent.player}`}>
              <span class="grow">
                <strong>{opponent.name}</strong> <span class="muted">You {describeRecord(opponent)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {page?.next && (
        <button type="button" class="more" onClick={() => setShowsAll(true)}>
          Show everyone
        </button>
      )}
      {player?.invitations === 'anyone' && (
        <p class="muted">
          Friends can challenge you from <a href={`/p/${player.id}`}>your own page</a>.
        </p>
      )}
    </section>
  )
}
