import type { ComponentChildren, JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Match, MatchPosition } from '../../../client/index.ts'
import { AnyFelt } from '../../boards/any-felt.tsx'
import { keyed } from '../../boards/copies.ts'
import { PlayingCard } from '../../boards/playing-card.tsx'
import type { Replay } from '../../rules/index.ts'
import { listed } from '../../shell/words.ts'
import { dealEnds } from '../news.tsx'
import { sceneAt } from '../scene.ts'
import { Named, namesFor, Sentence, slotsOf } from '../sentence.tsx'
import { Expert } from './expert.tsx'
import { Transport } from './transport.tsx'

interface ViewerProps {
  replay: Replay
  /** As its viewer sees it. */
  match: Match
  /** An index into the replay's positions. */
  step: number
  onStep(step: number): void
  children: ComponentChildren
}

function OpenHands({ position, names }: { position: MatchPosition; names: string[] }): JSX.Element {
  return (
    <div class={`open-hands of-${names.length}`}>
      {position.hands.map((hand, seat) => (
        <section key={seat} aria-label={`Hand: ${names[seat]}`} aria-current={seat === position.turn}>
          <small>
            <bdi>{names[seat]}</bdi>
          </small>
          <div>
            {keyed(hand ?? []).map(({ card, key }) => (
              <span key={key}>
                <PlayingCard card={card} />
              </span>
            ))}
          </div>
        </section>
      ))}
    </div>
  )
}

/** A finished match at one of its positions, with every hand face up. */
export function Viewer({ replay, match, step, onStep, children }: ViewerProps): JSX.Element | null {
  const { positions, events } = replay
  const deals = useMemo(
    () => positions.flatMap(({ seq }, index) => (events[seq - 1]?.type === 'deal.started' ? index : [])),
    [replay],
  )
  const ends = useMemo(() => dealEnds(match, events), [replay])
  const position = positions[step]
  if (!position) return null
  const names = namesFor(match)
  const deal = deals.findLastIndex((start) => start <= step)
  // An event's `seq` counts from 1, so this is the position's own event and all that it set off.
  const [cause, ...effects] = events.slice(position.seq - 1, (positions[step + 1]?.seq ?? events.length + 1) - 1)
  const told = [
    cause ?? [],
    effects.filter((event) => /^(seat\.out|match\.finished)$/.test(event.type) || ends.includes(event)),
  ].flat()
  const moves = { played: step - deal, all: positions.length - deals.length }
  // A seat went out only when it did, not from the first deal on.
  const seats = match.seats.map((holder) => {
    const wentOut = events.find(({ type, seat }) => type === 'seat.out' && seat === holder.seat)
    return wentOut && wentOut.seq >= (positions[step + 1]?.seq ?? Number.POSITIVE_INFINITY)
      ? { ...holder, out: null }
      : holder
  })

  return (
    <div class="match replay">
      <div class="stack table" data-step={step}>
        <div class="status">
          <h1 class="grow">{moves.played === 0 ? 'The deal' : `Move ${moves.played} of ${moves.all}`}</h1>
          {deals.length > 1 && (
            <select
              aria-label="Deal"
              value={deals[deal]}
              onChange={(event) => onStep(Number(event.currentTarget.value))}
            >
              {deals.map((start, index) => (
                <option key={start} value={start}>
                  Deal {index + 1}
                </option>
              ))}
            </select>
          )}
        </div>
        <AnyFelt
          scene={{ ...sceneAt(match, position), seats, deal }}
          news={cause ? [cause] : []}
          moves={[]}
          onMove={() => {}}
        >
          <OpenHands position={position} names={names} />
        </AnyFelt>
      </div>
      <div class="stack">
        <section class="panel replay-controls" aria-label="The replay">
          <p class="caption" aria-live="polite">
            {told.map((event) => (
              <span key={event.seq}>
                <Sentence event={event} match={match} events={events} />{' '}
              </span>
            ))}
          </p>
          <Transport step={step} last={positions.length - 1} deals={deals} onStep={onStep} />
        </section>
        <section class="panel stack">
          <Expert key={position.seq} replay={replay} match={match} position={position} />
        </section>
        <section class="panel stack">
          <h2>
            {replay.gameName}
            {match.title && (
              <>
                : <bdi>{match.title}</bdi>
              </>
            )}
          </h2>
          <p class="muted">
            <Named match={match} text={`Played by ${listed(slotsOf(match))}.`} />
          </p>
          {children}
        </section>
      </div>
    </div>
  )
}
