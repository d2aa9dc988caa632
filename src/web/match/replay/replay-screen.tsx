import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { isPassing, type Match } from '../../../client/index.ts'
import type { ScreenProps } from '../../paths.ts'
import type { Replay } from '../../rules/index.ts'
import type { WithRules } from '../../rules/load.ts'
import { CopyField } from '../../shell/copy-field.tsx'
import { Fetching, useFetched } from '../../shell/fetched.tsx'
import { useInvite } from '../../shell/invite.ts'
import { session } from '../../shell/session.ts'
import { useStore } from '../../shell/store.ts'
import { Unavailable } from '../unavailable.tsx'
import { Viewer } from './viewer.tsx'

// Safari refuses a page that changes its address at every step of a scrub.
const ADDRESS_DELAY = 300

/** The address counts from 1, as `postcard replay --at` does. */
const stepInAddress = (): number => (Math.trunc(Number(new URLSearchParams(location.search).get('at'))) || 1) - 1

function LinkedViewer({ match, replay, invite }: { match: Match; replay: Replay; invite?: string }): JSX.Element {
  const [step, setStep] = useState(() => Math.max(0, Math.min(stepInAddress(), replay.positions.length - 1)))
  const code = match.visibility === 'private' ? (match.watch?.code ?? invite) : undefined
  const address = `/m/${match.id}/replay?at=${step + 1}${code ? `#${code}` : ''}`
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(history.state, '', address), ADDRESS_DELAY)
    return () => clearTimeout(timer)
  }, [address])
  return (
    <Viewer replay={replay} match={match} step={step} onStep={setStep}>
      <CopyField label="Link to this position" value={location.origin + address} />
      {code && <p class="muted">Anyone with the link can see this match, but not its chat.</p>}
      <a href={`/m/${match.id}${location.hash}`}>Back to the match</a>
    </Viewer>
  )
}

/** A finished match is replayed from its record: one request however long it was, and advice for spectators too. */
export function ReplayScreen({ id, rules }: ScreenProps & WithRules): JSX.Element {
  const { client } = useStore(session)
  const invite = useInvite()
  const fetched = useFetched(async () => {
    const match = await client.matches.get(id, { invite })
    return { match, replay: match.result && rules.openRecord(await client.matches.record(id, { invite })) }
  }, [client, invite])

  if (fetched.error && !isPassing(fetched.error)) return <Unavailable failure={fetched.error} retry={fetched.refresh} />
  const { match, replay } = fetched.value ?? {}
  if (match && replay) return <LinkedViewer match={match} replay={replay} invite={invite} />
  return (
    <div class="page">
      <h1>Replay</h1>
      <Fetching of={fetched} what="the record" />
      {match && (
        <p>
          {match.status === 'cancelled'
            ? 'This match was cancelled before its deal.'
            : 'A replay shows every hand, so it opens once the match is over.'}{' '}
          <a href={`/m/${id}${location.hash}`}>Go to the match.</a>
        </p>
      )}
    </div>
  )
}
