import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import type { Match } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { describeCancelled, describeResult, namesOf } from '../shell/words.ts'
import type { MatchProps } from './live-match.ts'
import { NextMatch } from './next-match.tsx'
import { Rematch } from './rematch.tsx'
import { namesFor } from './sentence.tsx'

function headline(match: Match): string {
  return match.result ? describeResult(match.result, namesFor(match)) : describeCancelled(match)
}

export function Outcome({ live, match }: MatchProps): JSX.Element {
  const panel = useRef<HTMLElement>(null)
  const action = useAction()
  const { matches } = live.client
  const ranks = match.result?.ranks ?? []

  // The match may have ended far down the page, by the Resign button. Someone who is typing is left in peace.
  useEffect(() => {
    if (!(document.activeElement instanceof HTMLInputElement)) panel.current?.scrollIntoView({ block: 'nearest' })
  }, [])

  const download = action.handle(async () => {
    const record = JSON.stringify(await matches.record(match.id, { invite: live.invite }), null, 2)
    const href = URL.createObjectURL(new Blob([record], { type: 'application/json' }))
    Object.assign(document.createElement('a'), {
      href,
      download: `${match.game}-${match.id.slice(2, 10)}.json`,
    }).click()
    URL.revokeObjectURL(href)
  })

  return (
    <section ref={panel} class="panel stack outcome" aria-label="The result">
      <h2 aria-live="polite">{headline(match)}</h2>
      {ranks.length > 2 && (
        <ol>
          {namesOf(match.seats)
            .map((name, seat) => ({ name, rank: ranks[seat] ?? 0 }))
            .sort((a, b) => a.rank - b.rank)
            .map(({ name, rank }) => (
              <li key={name} value={rank}>
                {name}
              </li>
            ))}
        </ol>
      )}
      {match.you && <Rematch live={live} match={match} />}
      <div class="row filled">
        {match.result && (
          <a class="button" href={`/m/${match.id}/replay${location.hash}`}>
            Replay
          </a>
        )}
        <button type="button" onClick={download}>
          Download the record
        </button>
        <NextMatch after={match.id} kind="" />
      </div>
      <Failure of={action} />
    </section>
  )
}
