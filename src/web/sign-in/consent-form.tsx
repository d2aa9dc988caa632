import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'
import { type AppAsks, isProblem, listed, type Postcard } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { useNewcomer } from '../shell/newcomer.tsx'
import { noticeRevocation, session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { isolate } from '../shell/words.ts'
import { TokenList } from './token-list.tsx'

interface ConsentFormProps {
  asks: AppAsks
  onAllow(client: Postcard): Promise<void>
  onDeny(event: Event): unknown
  /** The question, and what is known of the app. */
  children: ComponentChildren
}

function OneMatch({ id }: { id: string }): JSX.Element {
  const { client } = useStore(session)
  const { value } = useFetched(() => client.matches.get(id), [client, id])
  const names = value?.title ? [value.title] : value?.seats.flatMap(({ name }) => name ?? [])
  return <li>It is limited to one match{names && `: ${listed(names.map(isolate))}`}.</li>
}

function Powers({ scope, match }: AppAsks): JSX.Element {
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

/** What an app would get, who is being asked, and the two buttons. */
export function ConsentForm({ asks, onAllow, onDeny, children }: ConsentFormProps): JSX.Element {
  const { token, client, player } = useStore(session)
  const [isFull, setFull] = useState(false)
  const newcomer = useNewcomer()
  const action = useAction()
  const allow = action.handle(async () => {
    const signedIn = await newcomer.client()
    try {
      await onAllow(signedIn)
    } catch (error) {
      noticeRevocation(error, signedIn)
      if (!isProblem(error, 'limit-reached')) throw error
      setFull(true)
    }
  })
  return (
    <form class="panel stack" onSubmit={allow}>
      {children}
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
        <button type="button" onClick={onDeny}>
          Deny
        </button>
      </p>
    </form>
  )
}
