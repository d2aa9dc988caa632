import type { JSX } from 'preact'
import { ConnectionError } from '../../client/index.ts'
import { createStore, useStore } from './store.ts'

const SHOWN_FOR = 6000

const notice = createStore('')
let timer = 0

/** Shows a passing message, which a screen reader speaks too. */
export function notify(text: string): void {
  notice.set(text)
  clearTimeout(timer)
  timer = setTimeout(() => notice.set(''), SHOWN_FOR)
}

export function describeFailure(error: unknown): string {
  if (error instanceof ConnectionError) return 'The server cannot be reached. Check your connection, and try again.'
  return error instanceof Error ? error.message : 'Something went wrong.'
}

export function notifyFailure(error: unknown): void {
  notify(describeFailure(error))
}

export function Notices(): JSX.Element {
  const text = useStore(notice)
  return (
    <div class="notices" role="status">
      {text && <p>{text}</p>}
    </div>
  )
}
