import type { JSX } from 'preact'
import type { Match, MatchEvent } from '../../client/index.ts'
import { PlayingCard } from '../boards/playing-card.tsx'
import { boardOf } from '../boards/registry.ts'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import type { MatchProps } from './live-match.ts'
import { endsDeal, sinceLastTurn } from './news.tsx'
import { SeatName, Sentence } from './sentence.tsx'

export function describeScore({ game, options }: Match, score: number): string {
  return boardOf(game)?.describeScore?.(score, options) ?? String(score)
}

function Summary({ match, events, ended }: MatchProps & { ended: MatchEvent }): JSX.Element {
  return (
    <ul class="plain-list stack">
      <li>
        <Sentence event={ended} match={match} events={events} />
      </li>
      {boardOf(match.game)
        ?.summariseDeal?.(ended)
        ?.seats.map(({ fate, score, hand }, seat) => (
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
  const ended = events.findLast((event) => endsDeal(match, event))
  if (!ended) return null
  return (
    <details class="panel" open={!match.turn || sinceLastTurn(match, events).includes(ended)}>
      <summary>How deal {boardOf(match.game)?.summariseDeal?.(ended)?.deal} ended</summary>
      <Summary {...props} ended={ended} />
    </details>
  )
}

export function EveryDeal(props: MatchProps): JSX.Element {
  const { live, match, events } = props
  const whole = useFetched(() => live.loadEarlier().then(() => true))
  if (!whole.value) return <Fetching of={whole} what="the deals" />
  return (
    <>
      {events
        .filter((event) => endsDeal(match, event))
        .map((ended, index) => (
          <section key={ended.seq} class="stack" aria-label={`Deal ${index + 1}`}>
            <h3>Deal {index + 1}</h3>
            <Summary {...props} ended={ended} />
          </section>
        ))}
    </>
  )
}
