import type { ComponentChildren, JSX } from 'preact'
import type { Drawing } from '../../client/index.ts'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import type { MatchProps } from './live-match.ts'
import type { Turn } from './turn/use-turn.ts'

const TABLE_ONLY: Drawing = { parts: ['table'] }

interface TextTableProps extends MatchProps {
  turn: Turn
  guarded: boolean
  message: ComponentChildren
  hint: ComponentChildren
  controls: ComponentChildren
}

/** For a game that has no board: the server's own drawing, and a button for each move. */
export function TextTable({ live, match, turn, guarded, message, hint, controls }: TextTableProps): JSX.Element {
  const { matches } = live.client
  const moves = turn.picked.flatMap(({ notation, final }) => (final ? [] : notation))
  const drawing = useFetched(
    () =>
      turn.shown === match
        ? matches.draw(match.id, { invite: live.invite, ...TABLE_ONLY })
        : matches.drawPreview(match, moves, TABLE_ONLY),
    [turn.shown],
  )
  return (
    <section class="panel stack" aria-label="The table">
      <Fetching of={drawing} what="the table" />
      <pre class="drawing">{drawing.value}</pre>
      <p role="status">{message || hint}</p>
      <div class="row">
        {turn.choices.map((move) => (
          <button key={move.notation} type="button" aria-disabled={guarded} onClick={() => guarded || turn.pick(move)}>
            {move.notation}
          </button>
        ))}
        {controls}
      </div>
    </section>
  )
}
