import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { MatchPosition } from '../../../client/index.ts'
import { MoveList } from '../sentence.tsx'
import type { Replay } from './open-record.ts'

interface ExpertProps {
  replay: Replay
  position: MatchPosition
  names: string[]
}

// Long enough for "thinking" to be drawn, since the search holds up the page.
const PAINT_DELAY = 50

/** The moves that followed a position, to the end of that turn. */
function playedFrom({ events }: Replay, { seq }: MatchPosition): string[] {
  const later = events.slice(events.findIndex((event) => event.seq > seq && event.type === 'move.made'))
  const end = later.findIndex(({ type }) => type === 'turn.started')
  return later
    .slice(0, end < 0 ? undefined : end)
    .flatMap((event) => (event.type === 'move.made' ? event.data.notation : []))
}

/** Give it the position's `seq` as its key, so that an answer goes with its position. */
export function Expert({ replay, position, names }: ExpertProps): JSX.Element {
  const [plan, setPlan] = useState<string[] | 'thinking' | null>(null)
  useEffect(() => {
    if (plan !== 'thinking') return
    const timer = setTimeout(() => setPlan(replay.advice(position.seq)?.moves ?? null), PAINT_DELAY)
    return () => clearTimeout(timer)
  }, [plan])

  const { game } = replay.match
  const name = names[position.turn ?? -1]
  const played = playedFrom(replay, position)
  const isSame = Array.isArray(plan) && plan.every((move, index) => move === played[index])
  return (
    <div class="stack expert">
      <button type="button" aria-disabled={!name} onClick={() => name && setPlan(plan ?? 'thinking')}>
        What would the expert do?
      </button>
      <div role="status">
        {plan === 'thinking' && <p class="muted">The expert is thinking…</p>}
        {Array.isArray(plan) && (
          <>
            <p>
              <strong>The expert:</strong> <MoveList game={game} moves={plan} />.
            </p>
            {played.length > 0 && (
              <p>
                <strong>
                  <bdi>{name}</bdi>:
                </strong>{' '}
                {isSame ? 'the same' : <MoveList game={game} moves={played} />}.
              </p>
            )}
            <p class="muted">The expert sees only what the player to move could see.</p>
          </>
        )}
      </div>
    </div>
  )
}
