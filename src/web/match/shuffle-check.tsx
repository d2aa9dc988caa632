import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { lazyWithRules } from '../rules/lazy-with-rules.tsx'
import { readSaved, save } from '../shell/saved.ts'
import type { MatchProps } from './live-match.ts'

const Findings = lazyWithRules(async () => (await import('./shuffle-findings.tsx')).Findings)

export function ShuffleCheck(props: MatchProps): JSX.Element {
  const [isWanted, setWanted] = useState(false)
  const { id, fairness, you, status, practice } = props.match
  const key = `commitment:${id}`

  // A commitment proves something only if it was seen before the seed was.
  useEffect(() => {
    if (you && fairness.seed === null && !readSaved(key)) save(key, fairness.commitment)
  }, [props.match])

  return (
    <details class="panel" open={status === 'finished'}>
      <summary>A fair shuffle</summary>
      <div class="stack">
        <p class="muted">
          {practice ? 'This is a practice match.' : 'The server fixed its secret seed before play.'} Its fingerprint is{' '}
          <code>{fairness.commitment}</code>.
        </p>
        {status !== 'finished' && <p>This page can check it once the match has finished.</p>}
        {status === 'finished' && !isWanted && (
          <button type="button" onClick={() => setWanted(true)}>
            Check the shuffle
          </button>
        )}
        <div aria-live="polite">{isWanted && <Findings {...props} seenEarlier={readSaved(key)} />}</div>
      </div>
    </details>
  )
}
