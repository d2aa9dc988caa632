import type { JSX } from 'preact'
import type { Match, MatchEvent } from '../../client/index.ts'
import { PlayingCard } from '../boards/playing-card.tsx'
import { namesOf } from '../shell/words.ts'
import { sinceLastTurn } from './news.tsx'

/** The hands and scores of the last deal. It is open for as long as it is news. */
export function DealEnd({ match, events }: { match: Match; events: MatchEvent[] }): JSX.Element | null {
  const ended = events.findLast((event) => event.type === 'deal.ended')
  if (!ended) return null
  const { deal, hands, penalties, wentOut, table } = ended.data
  return (
    <details class="panel" open={!match.turn || sinceLastTurn(match, events).includes(ended)}>
      <summary>How deal {deal} ended</summary>
      <ul class="plain-list stack">
        {namesOf(match.seats).map((name, seat) => (
          <li key={name}>
            <p>
              <strong>{name}</strong> {seat === wentOut ? 'went out' : `had a penalty of ${penalties[seat]}`}
              {'scores' in table && `. Score: ${table.scores[seat]}`}.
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
