import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { isProblem, type Postcard } from '../../client/index.ts'
import { session, signUp } from './session.ts'
import { createStore, useStore } from './store.ts'

export interface Newcomer {
  /** The fields that signing up takes, or null for someone who is signed in. Put them in the form. */
  fields: JSX.Element | null
  /** Signs up with those fields, if need be. */
  client(): Promise<Postcard>
}

// It outlives a form, so that a name which is typed on one screen is there on the next.
const typedName = createStore('')

/** Lets any form sign someone up on the way. With `fallbackName`, the name is optional. */
export function useNewcomer(fallbackName?: string): Newcomer {
  const { token, client } = useStore(session)
  const name = useStore(typedName)
  // Null until the server has said that it wants a code.
  const [code, setCode] = useState<string | null>(null)
  if (token) return { fields: null, client: async () => client }
  return {
    fields: (
      <>
        <label class="field">
          Your name
          <input
            value={name}
            onInput={(event) => typedName.set(event.currentTarget.value)}
            required={!fallbackName}
            placeholder={fallbackName}
            autocomplete="nickname"
            dir="auto"
          />
        </label>
        {code !== null && (
          <label class="field">
            Sign-up code
            <input value={code} onInput={(event) => setCode(event.currentTarget.value)} required autocomplete="off" />
          </label>
        )}
      </>
    ),
    client: () =>
      signUp(name.trim() || (fallbackName ?? ''), code ?? undefined).catch((error) => {
        if (!isProblem(error, 'signup-closed')) throw error
        setCode(code ?? '')
        throw new Error(code ? 'That sign-up code is wrong.' : 'This server needs a sign-up code. Ask whoever runs it.')
      }),
  }
}
