import type { JSX } from 'preact'
import { shownNames } from '../boards/names.ts'
import { boardOf } from '../boards/registry.ts'
import { turnTimeLeft } from '../shell/clock-words.ts'
import { localTime, useNow } from '../shell/words.ts'
import { ChatAlert } from './chat/alert.tsx'
import type { MatchProps } from './live-match.ts'
import { dealEnds, sinceLastTurn } from './news.tsx'
import { MoveList, Sentence } from './sentence.tsx'
import type { Stage, Turn } from './turn/use-turn.ts'
import type { Playback } from './use-playback.ts'

const HEADINGS: Partial<Record<Stage, string>> = {
  sending: 'Sending…',
  unsent: 'Not sent',
  unconfirmed: 'Not confirmed',
}

const HEADLINE = /^(move\.made|seat\.out|deal\.started)$/
// Any other event is the game's own, such as who took the trick.
const COMMON = /^((seat|match|turn)\.|cards\.drawn|stock\.reshuffled)/

/** Takes the place of `Status` while the table shows the past. */
export function PlaybackStatus({ match, events, playback }: MatchProps & { playback: Playback }): JSX.Element {
  const event = events.find(({ seq }) => seq === playback.position?.seq)
  return (
    <div class="status">
      {event ? (
        <p class="grow told">
          <Sentence event={event} match={match} events={events} />
        </p>
      ) : (
        <strong class="grow">Latest moves</strong>
      )}
      <button type="button" onClick={playback.skip}>
        Skip
      </button>
    </div>
  )
}

/** Whose turn it is, and under that the unsent moves or the latest one. */
export function Status({ turn, ...props }: MatchProps & { turn: Turn }): JSX.Element {
  const { match, events } = props
  const now = useNow()
  const { seat = 0, deadline } = match.turn ?? {}
  const isYours = (match.you?.legalMoves.length ?? 0) > 0
  const whose = isYours ? (
    'Your turn'
  ) : (
    <>
      <bdi>{shownNames(match.seats)[seat]}</bdi>’s turn
    </>
  )
  const ends = dealEnds(match, events)
  const latest = sinceLastTurn(match, events).findLast(
    (event) => HEADLINE.test(event.type) || ends.includes(event) || (!boardOf(match.game) && !COMMON.test(event.type)),
  )
  return (
    <div class="status">
      {match.turn && (
        <div class="grow" role="status">
          <p>
            <strong class={isYours ? 'yours' : ''}>{HEADINGS[turn.stage] ?? whose}</strong>{' '}
            {deadline && (
              <time class="muted" dateTime={deadline} title={localTime(deadline)} aria-live="off">
                {turnTimeLeft(match, now)}
              </time>
            )}
          </p>
          <p class="muted">
            {turn.picked.length > 0 ? (
              <>
                {HEADINGS[turn.stage] ? 'Your moves' : 'Not yet sent'}:{' '}
                <MoveList game={match.game} moves={turn.picked.map(({ notation }) => notation)} />
              </>
            ) : (
              latest && <Sentence event={latest} match={match} events={events} />
            )}
          </p>
        </div>
      )}
      <ChatAlert {...props} />
    </div>
  )
}
