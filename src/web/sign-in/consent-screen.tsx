import type { JSX } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { type ConsentPreview, isProblem, listed, type Postcard } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { useNewcomer } from '../shell/newcomer.tsx'
import { anonymous, noticeRevocation, session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { isolate } from '../shell/words.ts'
import { TokenList } from './token-list.tsx'

type Asks = NonNullable<ConsentPreview['asks']>

interface RequestProps {
  query: string
  preview: ConsentPreview
  leave(url: string): void
}

function OneMatch({ id }: { id: string }): JSX.Element {
  const { client } = useStore(session)
  const { value } = useFetched(() => client.matches.get(id), [client, id])
  const names = value?.title ? [value.title] : value?.seats.flatMap(({ name }) => name ?? [])
  return <li>It is limited to one match{names && `: ${listed(names.map(isolate))}`}.</li>
}

function Powers({ scope, match }: Asks): JSX.Element {
  return (
    <ul class="stack powers">
      <li>It can see your name, and your cards and chat in {match ? 'a match' : 'all your matches'}.</li>
      {scope === 'read' ? (
        <li>It cannot move, chat or resign.</li>
      ) : (
        <li>
          It can {match ? 'move and chat' : 'start and join matches, move and chat'} as you, and{' '}
          <strong>resign {match ? 'that match' : 'every match'}</strong>.
        </li>
      )}
      {match && <OneMatch id={match} />}
      <li>It cannot add devices or delete your account. It keeps its access until you revoke it, in Settings.</li>
    </ul>
  )
}

/** Sign-ins have a limit of their own, so revoking one of those would make no room. */
function MakeRoom({ client, onDone }: { client: Postcard; onDone(): void }): JSX.Element {
  const tokens = useFetched(() => client.tokens().all())
  const revocable = tokens.value?.filter(({ fromSignIn, current }) => !fromSignIn && !current) ?? []
  return (
    <div class="stack">
      <p class="failure" role="alert">
        You have as many apps as an account may. Revoke one, and then allow this one.
      </p>
      <Fetching of={tokens} what="your apps" />
      <TokenList client={client} tokens={revocable} onRevoked={onDone} />
    </div>
  )
}

function Question({ query, preview, asks, leave }: RequestProps & { asks: Asks }): JSX.Element {
  const { token, client, player } = useStore(session)
  const [isFull, setFull] = useState(false)
  const newcomer = useNewcomer()
  const action = useAction()
  const allow = action.handle(async () => {
    const signedIn = await newcomer.client()
    try {
      leave((await signedIn.oauth.consent(query)).url)
    } catch (error) {
      noticeRevocation(error, signedIn)
      if (!isProblem(error, 'limit-reached')) throw error
      setFull(true)
    }
  })
  return (
    <form class="panel stack" onSubmit={allow}>
      <h1>
        Let <bdi>{preview.destination}</bdi> {asks.scope === 'play' ? 'play for you' : 'see your games'}?
      </h1>
      <p class="muted">
        It calls itself “<bdi>{asks.app}</bdi>”. Nobody has checked that, so go by the address above.
      </p>
      <Powers {...asks} />
      {token ? (
        <p>
          You are <bdi>{player?.name ?? 'signed in'}</bdi>. <a href="/sign-in">Not you?</a>
        </p>
      ) : (
        <p>
          Played here before? <a href="/sign-in">Sign in</a> first. If you are new, a name is enough.
        </p>
      )}
      {newcomer.fields}
      {isFull && <MakeRoom client={client} onDone={() => setFull(false)} />}
      <Failure of={action} />
      <p class="row">
        <button type="submit" class="primary">
          Allow
        </button>
        <button type="button" onClick={() => preview.refusalUrl && leave(preview.refusalUrl)}>
          Deny
        </button>
      </p>
    </form>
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
