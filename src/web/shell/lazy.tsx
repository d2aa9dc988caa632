import type { FunctionComponent, JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { ConnectionError } from '../../client/index.ts'
import { keepTrying } from './keep-trying.ts'
import { createStore, useStore } from './store.ts'

async function reachServer(): Promise<void> {
  const answer = await fetch('/', { method: 'HEAD', cache: 'no-store' }).catch(() => null)
  if (!answer?.ok) throw new ConnectionError('The page could not be fetched.')
}

/**
 * A script fails to come when the connection is lost, or when a newer version has replaced it. Browsers remember the
 * failure, so either way the cure is to load the page again. The mark in the history keeps that from looping.
 */
function NotLoaded(): JSX.Element {
  const [isOurFault, setOurFault] = useState(false)
  useEffect(() => {
    const stop = new AbortController()
    keepTrying(reachServer, { signal: stop.signal }).then(
      () => {
        if (history.state?.reloaded) return setOurFault(true)
        history.replaceState({ reloaded: true }, '')
        location.reload()
      },
      () => {},
    )
    return () => stop.abort()
  }, [])
  return (
    <div class="page">
      <p class="failure" role="alert">
        This part of Postcard could not be fetched or started.{' '}
        {isOurFault
          ? 'The server answers, so the fault is Postcard’s own. Tell whoever runs this server.'
          : 'It will try again once the server answers.'}
      </p>
      <button type="button" onClick={() => location.reload()}>
        Try again
      </button>
    </div>
  )
}

/**
 * A component whose code is fetched when it is first shown.
 *
 * @example const Replay = lazy(async () => (await import('./replay.tsx')).Replay)
 */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = createStore<FunctionComponent<Props> | null>(null)
  async function fetchCode(): Promise<void> {
    try {
      loaded.set(await load())
      if (history.state?.reloaded) history.replaceState(null, '')
    } catch {
      loaded.set(NotLoaded)
    }
  }
  return (props) => {
    const Loaded = useStore(loaded)
    useEffect(() => {
      if (!loaded.get()) void fetchCode()
    }, [])
    return Loaded ? <Loaded {...props} /> : <p class="page muted">Fetching…</p>
  }
}
