import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Match, MatchEvent } from '../../client/index.ts'
import { boardOf } from '../boards/registry.ts'
import { pause } from '../shell/pause.ts'
import { useStore } from '../shell/store.ts'
import { localTime } from '../shell/words.ts'
import { TournamentLink } from '../tournament/tournament-link.tsx'
import type { MatchProps } from './live-match.ts'
import { Sentence } from './sentence.tsx'

const TOLD_ELSEWHERE = /^(seat\.(joined|left)|turn\.(started|reminder)|message\.|rematch\.)/
const LINES_AT_A_TIME = 12

/** The events that end deals. Without a board to say, each is whatever came last before the next deal, or the finish. */
export function dealEnds({ game }: Match, events: MatchEvent[]): MatchEvent[] {
  const board = boardOf(game)
  if (board) return events.filter((event) => board.summariseDeal?.(event))
  const isRedeal = (event?: MatchEvent): boolean => event?.type === 'deal.started' && event.data.deal > 1
  const isLast = (event?: MatchEvent): boolean =>
    event?.type === 'match.finished' && event.data.result.reason === 'played-out' && events.some(isRedeal)
  return events.filter((_, index) => isRedeal(events[index + 1]) || isLast(events[index + 1]))
}

/** What has happened since the viewer last made a move of their own. */
export function sinceLastTurn({ you, lastEvent }: Match, events: MatchEvent[]): MatchEvent[] {
  const past = events.filter(({ seq }) => seq <= lastEvent)
  const lastOwn = past.findLastIndex(
    (event) => event.type === 'move.made' && event.seat === you?.seat && event.data.by === 'player',
  )
  return past
    .slice(lastOwn + 1)
    .filter(({ type, seat }) => (type === 'cards.drawn' ? seat === you?.seat : !TOLD_ELSEWHERE.test(type)))
}

export function News({ match, events, gameName }: MatchProps & { gameName: string }): JSX.Element {
  const [lines, setLines] = useState(LINES_AT_A_TIME)
  const news = sinceLastTurn(match, events)
  const deadline = useStore(pause) ? null : match.turn?.deadline
  return (
    <section class="panel stack" aria-label="What has happened">
      <h2>
        {gameName}
        {match.title && (
          <>
            : <bdi>{match.title}</bdi>
          </>
        )}
      </h2>
      {(match.tournament || match.rated) && (
        <p>
          {match.tournament && <TournamentLink {...match.tournament} />} {match.rated && 'This match is rated.'}
        </p>
      )}
      {deadline && <p class="muted">This turn is due {localTime(deadline)}.</p>}
      <h3>{match.you ? 'Since your last move' : 'Lately'}</h3>
      {news.length > lines && (
        <button type="button" onClick={() => setLines(lines + LINES_AT_A_TIME)}>
          Show earlier moves
        </button>
      )}
      <ul class="news">
        {news.slice(-lines).map((event) => (
          <li key={event.seq}>
            <Sentence event={event} match={match} events={events} />
          </li>
        ))}
      </ul>
      {news.length === 0 && <p class="muted">Nothing yet.</p>}
    </section>
  )
}
