import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Match, MatchEvent } from '../../client/index.ts'
import { PlayingCard } from '../boards/playing-card.tsx'
import { boardOf } from '../boards/registry.ts'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { lazy } from '../shell/lazy.tsx'
import type { MatchProps } from './live-match.ts'
import { dealEnds, sinceLastTurn } from './news.tsx'
import { dealIn } from './scene.ts'
import { SeatName, Sentence } from './sentence.tsx'

const DealTable = lazy(async () => (await import('./deal-table.tsx')).DealTable)

export function describeScore({ game, options }: Match, score: number): string {
  return boardOf(game)?.describeScore?.(score, options) ?? String(score)
}

/** A deal's last move, and all that it set off. */
function closingOf(ended: MatchEvent, events: MatchEvent[]): MatchEvent[] {
  const past = events.filter(({ seq }) => seq <= ended.seq)
  return past.slice(past.findLastIndex(({ type }) => type === 'move.made'))
}

function Summary({ match, events, ended }: MatchProps & { ended: MatchEvent }): JSX.Element {
  const summary = boardOf(match.game)?.summariseDeal?.(ended)
  return (
    <ul class="plain-list stack">
      {(summary ? [ended] : closingOf(ended, events)).map((event) => (
        <li key={event.seq}>
          <Sentence event={event} match={match} events={events} />
        </li>
      ))}
      {summary?.seats.map(({ fate, score, hand }, seat) => (
        <li key={seat}>
          <p>
            <strong>
              <SeatName match={match} seat={seat} />
            </strong>{' '}
            {fate}. Score: {describeScore(match, score)}.
          </p>
          <div class="shown-hand">
            {hand.map((card) => (
              <PlayingCard key={card} card={card} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  )
}

/** The hands and scores of the last deal. It is open for as long as it is news. */
export function DealEnd(props: MatchProps): JSX.Element | null {
  const { match, events } = props
  const ended = dealEnds(match, events).at(-1)
  const [isOpen, setOpen] = useState(false)
  if (!ended) return null
  const summary = boardOf(match.game)?.summariseDeal?.(ended)
  const [move] = closingOf(ended, events)
  const latest = dealIn(events) ?? 0
  const isLast = !events.some(({ type, seq }) => type === 'deal.started' && seq > ended.seq)
  const isNews = !match.turn || sinceLastTurn(match, events).includes(ended)
  return (
    <details class="panel" open={isNews} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>How deal {summary?.deal ?? (isLast ? latest : latest - 1)} ended</summary>
      <div class="stack">
        <Summary {...props} ended={ended} />
        {!summary && isOpen && !isLast && move && <DealTable {...props} move={move} />}
      </div>
    </details>
  )
}

export function EveryDeal(props: MatchProps): JSX.Element {
  const { live, match, events } = props
  const whole = useFetched(() => live.loadEarlier().then(() => true))
  if (!whole.value) return <Fetching of={whole} what="the deals" />
  return (
    <>
      {dealEnds(match, events).map((ended, index) => (
        <section key={ended.seq} class="stack" aria-label={`Deal ${index + 1}`}>
          <h3>Deal {index + 1}</h3>
          <Summary {...props} ended={ended} />
        </section>
      ))}
    </>
  )
}
