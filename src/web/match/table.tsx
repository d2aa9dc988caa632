import type { ComponentChildren, JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { AnyFelt } from '../boards/any-felt.tsx'
import type { Scene } from '../boards/board.ts'
import { CardText } from '../boards/card-text.tsx'
import { boardOf } from '../boards/registry.ts'
import { useAskOnce } from '../push/ask-once.tsx'
import { type Hint, useHint } from './hint.tsx'
import { Outcome } from './lazy-outcome.ts'
import type { MatchProps } from './live-match.ts'
import { MoreTime } from './more-time.tsx'
import { NextMatch } from './next-match.tsx'
import { Notes } from './notes.tsx'
import { dealIn, sceneAt, sceneOf } from './scene.ts'
import { PlaybackStatus, Status } from './status.tsx'
import { sendNow } from './turn/outbox.ts'
import { useTapGuard } from './turn/use-tap-guard.ts'
import { type Stage, type Turn, useTurn } from './turn/use-turn.ts'
import { unseenOf } from './unseen.ts'
import { usePlayback } from './use-playback.ts'

const MESSAGES: Record<Stage, string> = {
  ready: '',
  checking: 'Checking your move…',
  unchecked: 'No connection. Your moves are saved here. Finish your turn when it is back.',
  sending: 'Sending your move…',
  unsent: 'You are offline. Your move is saved here, and is sent when you are back.',
  unconfirmed: 'No answer yet. Your move is saved here, and will be played just once.',
  sent: 'Your move was sent.',
}

function messageOf({ stage, setback, choices }: Turn): ComponentChildren {
  if (stage === 'unchecked' && choices.length > 0)
    return 'No connection. Your moves are saved here. End your turn, or play on when it is back.'
  return MESSAGES[stage] || (setback && <CardText text={setback} />)
}

interface ControlsProps extends MatchProps {
  turn: Turn
  hint: Hint
  /** The offer of push, while it is open. */
  offer: JSX.Element | null
}

function Controls({ live, match, turn: { stage, undo, choices }, hint, offer }: ControlsProps): JSX.Element {
  if (stage === 'unsent' || stage === 'unconfirmed')
    return (
      <button type="button" class="table-button quiet" onClick={sendNow}>
        Try now
      </button>
    )
  if (!match.you?.legalMoves.length)
    return (
      offer ?? (
        <>
          <NextMatch after={match.id} kind="table-button" />
          <MoreTime key={match.turn?.number} live={live} match={match} />
        </>
      )
    )
  // The default board needs the room, and in many games no move can ever be taken back.
  const hasUndo = boardOf(match.game) || undo || choices.some(({ final }) => !final)
  return (
    <>
      {hasUndo && (
        <button type="button" class="table-button quiet" aria-disabled={!undo} onClick={() => undo?.()}>
          Undo
        </button>
      )}
      {hint.ask && (
        <button
          type="button"
          class="table-button quiet"
          aria-disabled={stage !== 'ready'}
          onClick={() => stage === 'ready' && hint.ask?.()}
        >
          Hint
        </button>
      )}
    </>
  )
}

/** A match that has been dealt: its result, what there is to say of it, and its board. */
export function Table(props: MatchProps): JSX.Element {
  const { live, match, events } = props
  const turn = useTurn(live, match, events)
  const hint = useHint(props, turn)
  const offer = useAskOnce(match)
  const playback = usePlayback(props)
  const { isRunning, position } = playback
  const guarded = useTapGuard(!isRunning && match.you?.legalMoves.length ? (match.turn?.number ?? null) : null)
  const wasOver = useRef(match.result !== null).current

  // While a playback's positions are on their way, the table stays as it was.
  const lastShown = useRef<Scene | null>(null)
  const present = sceneOf({ ...turn.shown, seats: match.seats })
  const deal = dealIn(playback.events)
  if (position) lastShown.current = { ...sceneAt(match, position), deal }
  else if (!isRunning) lastShown.current = present && { ...present, deal }
  const scene = lastShown.current ?? present
  // It is a key too, so that no card flies back from the veiled present.
  const veil = lastShown.current ? 'unveiled' : 'veiled'

  const isPlaying = (match.turn || isRunning) && match.you && !match.seats[match.you.seat]?.out
  const controls = isPlaying && (isRunning ? <span /> : <Controls {...props} turn={turn} hint={hint} offer={offer} />)

  function skipAtATap(click: Event): void {
    if (!isRunning) return
    click.stopPropagation()
    playback.skip()
  }

  return (
    <>
      {match.result && (wasOver || !isRunning) && <Outcome {...props} />}
      <div class="stack table" data-stage={isRunning ? 'playback' : turn.stage} data-version={match.version}>
        <Notes {...props} lost={turn.lost} />
        {isRunning ? <PlaybackStatus {...props} playback={playback} /> : <Status {...props} turn={turn} />}
        {scene && (
          <div key={veil} class={veil} onClickCapture={skipAtATap}>
            <AnyFelt
              scene={{ ...scene, banks: match.turn && match.clock.bankSeconds > 0 ? match : undefined }}
              news={unseenOf(match, playback.events)}
              moves={isRunning ? [] : turn.choices}
              onMove={turn.pick}
              guarded={guarded}
              message={messageOf(turn)}
              hint={hint.words}
              hinted={hint.move}
              controls={controls}
            />
          </div>
        )}
      </div>
    </>
  )
}
