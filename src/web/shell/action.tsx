import type { JSX } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { describeFailure, type FieldLabels } from './notices.tsx'

export interface Action {
  busy: boolean
  /** Why the last run failed, or null. */
  error: unknown
  /** Makes a handler for a click or a form's submit. It does nothing while a run is under way. */
  handle(work: () => Promise<unknown>): (event?: Event) => void
}

export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error: unknown }>({ busy: false, error: null })
  // A second tap can come before the next render.
  const isRunning = useRef(false)
  function finish(error: unknown): void {
    isRunning.current = false
    setState({ busy: false, error })
  }
  return {
    ...state,
    handle: (work) => (event) => {
      event?.preventDefault()
      if (isRunning.current) return
      isRunning.current = true
      setState({ busy: true, error: null })
      work().then(() => finish(null), finish)
    },
  }
}

export function Failure({ of, labels }: { of: Action; labels?: FieldLabels }): JSX.Element | null {
  return of.error ? (
    <p class="failure" role="alert">
      {describeFailure(of.error, labels)}
    </p>
  ) : null
}
