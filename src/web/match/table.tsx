import type { ComponentChildren, JSX } from 'preact'
import { CardText } from '../boards/card-text.tsx'
import { Felt } from '../boards/felt.tsx'
import { boardOf } from '../boards/registry.ts'
import { lazy } from '../shell/lazy.tsx'
import type { MatchProps } from './live-match.ts'
import { NextMatch } from './next-match.tsx'
import { Notes } from './notes.tsx'
import { sceneOf } from './scene.ts'
import { Status } from './status.tsx'
import { sendNow } from './turn/outbox.ts'
import { useTapGuard } from './turn/use-tap-guard.ts'
import { type Stage, type Turn, useTurn } from './turn/use-turn.ts'

const TextTable = lazy(async () => (await import('./text-table.tsx')).TextTable)

const MESSAGES: Record<Stage, string> = {
  ready: '',
  checking: 'Checking your move…',
  unchecked: 'No connection. Your moves are saved here, and go on when it is back.',
  sending: 'Sending your move…',
  unsent: 'You are offline. Your move is saved here, and is sent when you are back.',
  unconfirmed: 'No answer yet. Your move is saved here, and will be played just once.',
  sent: 'Your move was sent.',
}

function messageOf({ stage, setback }: Turn): ComponentChildren {
  return MESSAGES[stage] || (setback && <CardText text={setback} />)
}

function Controls({ match, turn: { stage, undo } }: MatchProps & { turn: Turn }): JSX.Element {
  if (stage === 'unsent' || stage === 'unconfirmed')
    return (
      <button type="button" class="table-button quiet" onClick={sendNow}>
        Try now
      </button>
    )
  if (!match.you?.legalMoves.length) return <NextMatch after={match.id} kind="table-button" />
  return (
    <button type="button" class="table-button quiet" aria-disabled={!undo} onClick={() => undo?.()}>
      Undo
    </button>
  )
}

export function Table(props: MatchProps): JSX.Element {
  const { live, match, events } = props
  const turn = useTurn(live, match, events)
  const guarded = useTapGuard(match.you?.legalMoves.length ? (match.turn?.number ?? null) : null)
  const board = boardOf(match.game)
  const scene = sceneOf({ ...turn.shown, seats: match.seats })
  const isPlaying = match.turn && match.you && !match.seats[match.you.seat]?.out
  const shared = { guarded, message: messageOf(turn), controls: isPlaying && <Controls {...props} turn={turn} /> }
  return (
    <div class="stack table" data-stage={turn.stage} data-version={match.version}>
      <Notes {...props} lost={turn.lost} />
      <Status {...props} turn={turn} />
      {board && scene ? (
        <Felt {...shared} board={board} scene={scene} moves={turn.choices} onMove={turn.pick} />
      ) : (
        <TextTable {...props} {...shared} turn={turn} />
      )}
    </div>
  )
}
