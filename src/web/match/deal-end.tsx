import type { JSX } from 'preact'
import { PlayingCard } from '../boards/playing-card.tsx'
import type { MatchProps } from './live-match.ts'
import { sinceLastTurn } from './news.tsx'
import { namesFor, Sentence } from './sentence.tsx'

/** The hands and scores of the last deal. It is open for as long as it is news. */
export function DealEnd({ match, events }: MatchProps): JSX.Element | null {
  const ended = events.findLast((event) => event.type === 'deal.ended')
  if (!ended) return null
  const { deal, hands, penalties, wentOut, table } = ended.data
  return (
    <details class="panel" open={!match.turn || sinceLastTurn(match, events).includes(ended)}>
      <summary>How deal {deal} ended</summary>
      <ul class="plain-list stack">
        <li>
          <Sentence event={ended} match={match} events={events} />
        </li>
        {namesFor(match).map((name, seat) => (
          <li key={seat}>
            <p>
              <strong>{name}</strong> {seat === wentOut ? 'had no cards left' : `had a penalty of ${penalties[seat]}`}
              {'scores' in table && `. Score: ${table.scores[seat]}`.replace('-', '−')}.
            </p>
            <div class="shown-hand">
              {hands[seat]?.map((card) => (
                <PlayingCard key={card} card={card} />
              ))}
            </div>
          </li>
        ))}
      </ul>
    </details>
  )
}
