import type { JSX } from 'preact'
import { isProblem } from '../../client/index.ts'
import { describeFailure } from '../shell/notices.tsx'

interface UnavailableProps {
  failure: unknown
  /** Whether the match was on the screen until now. */
  wasShown?: boolean
  retry(): void
}

export function Unavailable({ failure, wasShown, retry }: UnavailableProps): JSX.Element {
  // All that can be malformed in this request is the link.
  const isHidden = isProblem(failure, 'not-found') || (isProblem(failure) && failure.problem.errors !== undefined)
  if (isProblem(failure, 'not-found') && /\bfreed\b/.test(failure.problem.detail))
    return (
      <div class="page">
        <h1>Your seat was freed</h1>
        <p>
          The host has taken you out of this match. <a href="/">Back to the games</a>
        </p>
      </div>
    )
  if (isHidden && wasShown)
    return (
      <div class="page">
        <h1>This match is closed to you now</h1>
        <p>
          Your seat was freed or given up, or the link that you came by has been changed.{' '}
          <a href="/">Back to the games</a>
        </p>
      </div>
    )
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
