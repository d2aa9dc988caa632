import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Stats } from '../../client/index.ts'
import { Panel } from '../screens/fields.tsx'
import { Fetching } from '../shell/fetched.tsx'
import { Fold } from '../shell/fold.tsx'
import { useStore } from '../shell/store.ts'
import { useWhileActive } from '../shell/while-active.ts'
import { lock, refreshAll, refusal, secret, unlock, useAsked } from './desk.ts'
import { Log } from './log.tsx'
import { Members } from './members.tsx'
import { Pausing } from './pausing.tsx'
import { Reports } from './reports.tsx'

const REFRESH_EVERY = 60_000

function takeSecretFromAddress(): void {
  const fragment = location.hash.slice(1)
  if (!fragment) return
  history.replaceState(null, '', location.pathname)
  try {
    unlock(decodeURIComponent(fragment))
  } catch {
    // Someone wrote the address by hand, and the secret has a % in it.
    unlock(fragment)
  }
}

function SecretForm(): JSX.Element {
  const [typed, setTyped] = useState('')
  const why = useStore(refusal)
  function submit(event: Event): void {
    event.preventDefault()
    unlock(typed)
  }
  return (
    <form class="panel stack" onSubmit={submit}>
      <label class="field">
        The operator’s secret
        <input
          type="password"
          autocomplete="off"
          required
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p class="muted">
        It is the server’s <code>OPERATOR_SECRET</code>, and only this tab keeps it. On the server’s own machine,{' '}
        <code class="command">postcard admin page</code> writes a file that opens this page with it.
      </p>
      {why && (
        <p class="failure" role="alert">
          {why}
        </p>
      )}
      <button type="submit" class="primary">
        Open
      </button>
    </form>
  )
}

function Counts({ players, activePlayers, matches, openReports, failingMail }: Stats): JSX.Element {
  const counts = {
    Members: players,
    'Seen this week': activePlayers,
    'Matches waiting': matches.waiting,
    'Matches in play': matches.active,
    'Matches finished': matches.finished,
    'Open reports': openReports,
    'Failing mail': failingMail,
  }
  return (
    <Panel title="Counts">
      <dl class="counts">
        {Object.entries(counts).map(([label, count]) => (
          <div key={label}>
            <dt class="muted">{label}</dt>
            <dd>{count.toLocaleString()}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  )
}

function Desk(): JSX.Element {
  const stats = useAsked((admin) => admin.stats())
  useWhileActive(refreshAll, REFRESH_EVERY)
  return (
    <>
      <Fetching of={stats} what="the counts" />
      {stats.value && (
        <>
          <Counts {...stats.value} />
          <Reports />
          <Pausing />
          <Members />
          <Fold title="What has been done here">
            <Log />
          </Fold>
        </>
      )}
    </>
  )
}

/** For whoever runs the server, who need not be a player. */
export function AdminScreen(): JSX.Element {
  const kept = useStore(secret)
  useLayoutEffect(() => {
    takeSecretFromAddress()
    addEventListener('hashchange', takeSecretFromAddress)
    return () => removeEventListener('hashchange', takeSecretFromAddress)
  }, [])
  return (
    <div class="page">
      <div class="row">
        <h1 class="grow">Admin</h1>
        {kept && (
          <button type="button" onClick={lock}>
            Forget the secret
          </button>
        )}
      </div>
      {kept ? <Desk key={kept} /> : <SecretForm />}
    </div>
  )
}
