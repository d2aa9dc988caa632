import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Drawing, Match, MatchEvent } from '../../client/index.ts'
import { Board, hasBoard } from '../boards/boards.tsx'
import { notifyFailure } from '../shell/notices.tsx'
import { localTime, namesOf, timeLeft, useNow } from '../shell/words.ts'
import type { LiveMatch } from './live-match.ts'
import { sinceLastTurn } from './news.tsx'
import { type Turn, useTurn } from './turn.ts'

const TABLE_ONLY: Drawing = { parts: ['table'] }

interface TableProps {
  live: LiveMatch
  match: Match
}

/** For a game that has no board: the server's own drawing, and a button for each move. */
function TextTable({ live, match, turn }: TableProps & { turn: Turn }): JSX.Element {
  const [drawing, setDrawing] = useState('')
  useEffect(() => {
    const { matches } = live.client
    let isCurrent = true
    const drawn =
      turn.unsent.length > 0
        ? matches.drawPreview(match, turn.unsent, TABLE_ONLY)
        : matches.draw(match.id, { invite: live.invite, ...TABLE_ONLY })
    drawn.then((text) => isCurrent && setDrawing(text), notifyFailure)
    return () => {
      isCurrent = false
    }
  }, [turn.shown])
  return (
    <section class="panel stack" aria-label="The table">
      <pre class="drawing">{drawing}</pre>
      <div class="row">
        {turn.shown.you?.legalMoves.map((move) => (
          <button key={move.notation} type="button" disabled={turn.busy} onClick={() => turn.pick(move)}>
            {move.notation}
          </button>
        ))}
      </div>
    </section>
  )
}

function Status({ match, events, turn }: { match: Match; events: MatchEvent[]; turn: Turn }): JSX.Element | null {
  const now = useNow()
  if (!match.turn) return null
  const { seat, deadline } = match.turn
  const isYours = (match.you?.legalMoves.length ?? 0) > 0
  const news = sinceLastTurn(match, events)
  const latest =
    news.findLast(({ type }) => type === 'deal.ended') ??
    news.findLast(({ type }) => type === 'move.made' || type === 'seat.out')
  return (
    <div class="status">
      <div class="grow" role="status">
        <p>
          <strong class={isYours ? 'yours' : ''}>
            {isYours ? 'Your turn' : `${namesOf(match.seats)[seat]}’s turn`}
          </strong>{' '}
          {deadline && (
            <time class="muted" dateTime={deadline} title={localTime(deadline)} aria-live="off">
              {timeLeft(deadline, now)}
            </time>
          )}
        </p>
        <p class="muted">{turn.unsent.length > 0 ? `Not yet sent: ${turn.unsent.join(', ')}` : latest?.text}</p>
      </div>
      {isYours && (
        <button type="button" disabled={turn.busy || turn.unsent.length === 0} onClick={turn.undo}>
          Undo
        </button>
      )}
    </div>
  )
}

export function Table({ live, match, events }: TableProps & { events: MatchEvent[] }): JSX.Element {
  const turn = useTurn(live, match)
  const moves = turn.busy ? [] : (turn.shown.you?.legalMoves ?? [])
  return (
    <div class="stack table" aria-busy={turn.busy} data-version={match.version}>
      <Status match={match} events={events} turn={turn} />
      {hasBoard(match.game) ? (
        <Board match={turn.shown} moves={moves} onMove={turn.pick} />
      ) : (
        <TextTable live={live} match={match} turn={turn} />
      )}
    </div>
  )
}
