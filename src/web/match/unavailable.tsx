import type { JSX } from 'preact'
import { isProblem } from '../../client/index.ts'
import { describeFailure } from '../shell/notices.tsx'

export function Unavailable({ failure, retry }: { failure: unknown; retry(): void }): JSX.Element {
  const isHidden = isProblem(failure, 'not-found')
  return (
    <div class="page">
      <section class="panel stack">
        <h1>This match cannot be shown</h1>
        <p>
          {isHidden
            ? 'It is private, or it does not exist. Open the whole invite link, or sign in as one of its players.'
            : describeFailure(failure)}
        </p>
        <p class="row">
          {isHidden ? (
            <a class="button" href="/sign-in">
              Sign in
            </a>
          ) : (
            <button type="button" onClick={retry}>
              Try again
            </button>
          )}
        </p>
      </section>
    </div>
  )
}
