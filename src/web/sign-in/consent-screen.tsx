import type { JSX } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { AppAsks, ConsentPreview } from '../../client/index.ts'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { anonymous } from '../shell/session.ts'
import { ConsentForm } from './consent-form.tsx'

interface RequestProps {
  query: string
  preview: ConsentPreview
  leave(url: string): void
}

function Question({ query, preview, asks, leave }: RequestProps & { asks: AppAsks }): JSX.Element {
  return (
    <ConsentForm
      asks={asks}
      onAllow={async (client) => leave((await client.oauth.consent(query)).url)}
      onDeny={() => preview.refusalUrl && leave(preview.refusalUrl)}
    >
      <h1>
        Let <bdi>{preview.destination}</bdi> {asks.scope === 'play' ? 'play for you' : 'see your games'}?
      </h1>
      <p class="muted">
        It calls itself “<bdi>{asks.app}</bdi>”. Nobody has checked that, so go by the address above.
      </p>
    </ConsentForm>
  )
}

function Fault({ preview: { error, destination, refusalUrl }, leave }: RequestProps): JSX.Element {
  return (
    <section class="panel stack">
      <h1>This app’s link is faulty</h1>
      <p>It has been given nothing. Its author needs to know this:</p>
      <p class="failure">{error}</p>
      {refusalUrl && (
        <p>
          <button type="button" onClick={() => leave(refusalUrl)}>
            Go back to {destination}
          </button>
        </p>
      )}
    </section>
  )
}

/** Where an app sends a player to be let in. Nothing leaves it without a click. */
export function ConsentScreen(): JSX.Element {
  const query = location.search.slice(1)
  const fetched = useFetched(() => anonymous.oauth.preview(query), [query])
  // An app's own scheme opens the app, and leaves this page standing.
  const [hasLeft, setLeft] = useState(false)
  const isAnswered = useRef(false)
  const preview = fetched.value

  function leave(url: string): void {
    // Deny can be tapped while Allow is still on its way, and must then stand.
    if (isAnswered.current) return
    isAnswered.current = true
    setLeft(true)
    location.replace(url)
  }

  function content(): JSX.Element {
    if (!preview) return <Fetching of={fetched} what="what the app asks for" />
    if (hasLeft) return <p role="status">Your answer is on its way to {preview.destination}.</p>
    const props = { query, preview, leave }
    return preview.asks ? <Question {...props} asks={preview.asks} /> : <Fault {...props} />
  }
  return <div class="page">{content()}</div>
}
