import type { JSX } from 'preact'
import type { Match, MatchEvent } from '../../client/index.ts'
import { localTime } from '../shell/words.ts'

const WORTH_TELLING = /^(move|chips|stock|deal|seat\.out|turn\.(expired|rescheduled)|match\.(started|finished))/
const SHOWN_TO_SPECTATORS = 15

/** What has happened since the viewer last made a move of their own. */
export function sinceLastTurn({ you }: Match, events: MatchEvent[]): MatchEvent[] {
  const lastOwn = events.findLastIndex(
    (event) => event.type === 'move.made' && event.seat === you?.seat && event.data.by === 'player',
  )
  const isOwnDraw = (event: MatchEvent): boolean => event.type === 'cards.drawn' && event.seat === you?.seat
  const news = events.slice(lastOwn + 1).filter((event) => WORTH_TELLING.test(event.type) || isOwnDraw(event))
  return you ? news : news.slice(-SHOWN_TO_SPECTATORS)
}

export function News({ match, events, heading }: { match: Match; events: MatchEvent[]; heading: string }): JSX.Element {
  const news = sinceLastTurn(match, events)
  const deadline = match.turn?.deadline
  return (
    <section class="panel stack" aria-label="What has happened">
      <h2>{heading}</h2>
      {deadline && <p class="muted">This turn is due {localTime(deadline)}.</p>}
      <h3>{match.you ? 'Since your last move' : 'Lately'}</h3>
      <ol class="news">
        {news.map(({ seq, text }) => (
          <li key={seq}>{text}</li>
        ))}
      </ol>
      {news.length === 0 && <p class="muted">Nothing yet.</p>}
    </section>
  )
}
