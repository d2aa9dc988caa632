import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { describeFailure } from './notices.tsx'

export interface Action {
  busy: boolean
  /** Why the last run failed, or null. */
  error: unknown
  /** Makes a handler for a click or a form's submit. It does nothing while a run is under way. */
  handle(work: () => Promise<unknown>): (event?: Event) => void
}

export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error: unknown }>({ busy: false, error: null })
  return {
    ...state,
    handle: (work) => (event) => {
      event?.preventDefault()
      if (state.busy) return
      setState({ busy: true, error: null })
      work().then(
        () => setState({ busy: false, error: null }),
        (error) => setState({ busy: false, error }),
      )
    },
  }
}

export function Failure({ of }: { of: Action }): JSX.Element | null {
  return of.error ? (
    <p class="failure" role="alert">
      {describeFailure(of.error)}
    </p>
  ) : null
}
