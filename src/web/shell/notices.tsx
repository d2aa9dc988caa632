import type { JSX } from 'preact'
import { describeFailure } from './failures.ts'
import { createStore, useStore } from './store.ts'

export { describeFailure }

const SHOWN_FOR = 6000

const notice = createStore('')
let timer = 0

/** Shows a passing message, which a screen reader speaks too. */
export function notify(text: string): void {
  notice.set(text)
  clearTimeout(timer)
  timer = setTimeout(() => notice.set(''), SHOWN_FOR)
}

/** For a message that is no longer true. */
export function withdraw(text: string): void {
  if (notice.get() === text) notice.set('')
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
