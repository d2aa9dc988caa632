import type { JSX } from 'preact'
import { ConnectionError, isProblem } from '../../client/index.ts'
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

/** What a form calls each field, by its JSON pointer. */
export type FieldLabels = Record<string, string>

const USUAL_LABELS: FieldLabels = { '/name': 'Name', '/title': 'Title', '/url': 'Address', '/token': 'Access token' }

export function describeFailure(error: unknown, labels: FieldLabels = {}): string {
  if (isProblem(error) && error.problem.errors) {
    const sentences = error.problem.errors.map(({ pointer, detail }) => {
      const label = labels[pointer] ?? USUAL_LABELS[pointer]
      return label ? `${label}: ${detail}` : detail
    })
    return sentences.join(' ')
  }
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
