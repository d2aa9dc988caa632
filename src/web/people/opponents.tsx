import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { useFetched } from '../shell/fetched.tsx'
import { inbox } from '../shell/inbox.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { describeRecord } from './record.ts'
import { latestRivals } from './rivals.ts'

const AT_FIRST = 6

/** The people whom the player has played, each a tap from a new match. */
export function Opponents(): JSX.Element {
  const { client, player } = useStore(session)
  const [showsAll, setShowsAll] = useState(false)
  // A record changes only when a match finishes.
  const finished = useStore(inbox)?.filter(({ result }) => result).length ?? 0
  const { value } = useFetched(() => latestRivals(client, showsAll ? Infinity : AT_FIRST), [client, showsAll, finished])
  return (
    <section class="stack" aria-label="People">
      {value?.rivals[0] && <h2>Play again</h2>}
      <ul class="plain-list people">
        {value?.rivals.map((opponent) => (
          <li key={opponent.player}>
            <a class="letter" href={`/p/${opponent.player}`}>
              <span class="grow">
                <strong>
                  <bdi>{opponent.name}</bdi>
                </strong>{' '}
                <span class="muted">You {describeRecord(opponent)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {value?.hasMore && (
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
