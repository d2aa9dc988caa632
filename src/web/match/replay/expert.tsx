import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Match, MatchEvent, MatchPosition } from '../../../client/index.ts'
import type { Replay } from '../../rules/index.ts'
import { useAdviser } from '../hint.tsx'
import { isByStandIn, MoveList, SeatName } from '../sentence.tsx'

interface ExpertProps {
  replay: Replay
  /** As its viewer sees it. */
  match: Match
  position: MatchPosition
}

// Long enough for "thinking" to be drawn, since the search holds up the page.
const PAINT_DELAY = 50

/** What followed a position, to the end of that turn. */
function restOfTurn({ events }: Replay, { seq }: MatchPosition): MatchEvent[] {
  const later = events.slice(events.findIndex((event) => event.seq > seq && event.type === 'move.made'))
  const end = later.findIndex(({ type }) => type === 'turn.started')
  return later.slice(0, end < 0 ? undefined : end)
}

/** Give it the position's `seq` as its key, so that an answer goes with its position. */
export function Expert({ replay, match, position }: ExpertProps): JSX.Element {
  const [plan, setPlan] = useState<string[] | 'thinking' | null>(null)
  useEffect(() => {
    if (plan !== 'thinking') return
    const timer = setTimeout(() => setPlan(replay.advice(position.seq)?.moves ?? null), PAINT_DELAY)
    return () => clearTimeout(timer)
  }, [plan])

  const adviser = useAdviser(match)
  const { game } = match
  const { turn } = position
  const rest = restOfTurn(replay, position)
  const played = rest.flatMap((event) => (event.type === 'move.made' ? event.data.notation : []))
  const isSame = Array.isArray(plan) && plan.every((move, index) => move === played[index])
  return (
    <div class="stack expert">
      <button type="button" aria-disabled={turn === null} onClick={() => turn !== null && setPlan(plan ?? 'thinking')}>
        What would the {adviser} do?
      </button>
      <div role="status">
        {plan === 'thinking' && <p class="muted">The {adviser} is thinking…</p>}
        {Array.isArray(plan) && (
          <>
            <p>
              <strong>The {adviser}:</strong> <MoveList game={game} moves={plan} />.
            </p>
            {turn !== null && played.length > 0 && (
              <p>
                <strong>
                  {rest.some((event) => isByStandIn(event, match)) ? 'The bot' : <SeatName match={match} seat={turn} />}
                  :
                </strong>{' '}
                {isSame ? 'the same' : <MoveList game={game} moves={played} />}.
              </p>
            )}
            <p class="muted">The {adviser} sees only what the player to move could see.</p>
          </>
        )}
      </div>
    </div>
  )
}
