import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { describeFailure, type FieldLabels } from './failures.ts'
import { notifyFailure } from './notices.tsx'

export interface Action {
  busy: boolean
  /** Why the last run failed, or null. */
  error: unknown
  /** Makes a handler for a click or a form's submit. Its button shows that a run is under way, and no other starts. */
  handle(work: () => Promise<unknown>): (event?: Event) => void
}

function buttonOf(event?: Event): HTMLButtonElement | null {
  const source = event instanceof SubmitEvent ? event.submitter : event?.currentTarget
  return source instanceof HTMLButtonElement ? source : null
}

export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error: unknown }>({ busy: false, error: null })
  // A second tap can come before the next render.
  const isRunning = useRef(false)
  const isShown = useRef(true)
  useEffect(
    () => () => {
      isShown.current = false
    },
    [],
  )
  return {
    ...state,
    handle: (work) => (event) => {
      event?.preventDefault()
      if (isRunning.current) return
      isRunning.current = true
      setState({ busy: true, error: null })
      const button = buttonOf(event)
      button?.setAttribute('aria-busy', 'true')
      function finish(error: unknown): void {
        isRunning.current = false
        button?.removeAttribute('aria-busy')
        if (isShown.current) setState({ busy: false, error })
        else if (error) notifyFailure(error)
      }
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
