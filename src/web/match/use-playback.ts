import { useEffect, useState } from 'preact/hooks'
import type { Match, MatchEvent, MatchPosition } from '../../client/index.ts'
import { prefersStillness } from '../boards/motion.ts'
import type { MatchProps } from './live-match.ts'
import { drafts } from './turn/drafts.ts'

export interface Playback {
  /** Whether there are moves that the viewer has yet to be shown. */
  isRunning: boolean
  /** Null until the positions have come. */
  position: MatchPosition | null
  /** The events as far as the table on show. */
  events: MatchEvent[]
  skip(): void
}

// Someone who has missed more than this is shown only the end of it.
const MOST_MOVES = 16
const WHOLE_PLAYBACK = 5000
const LONGEST_STEP = 750
const FIRST_STEP = 450
const SCORING_STEP = 1300
// The board is not kept waiting for what is only decoration.
const FETCH_PATIENCE = 2500

const hasPosition = ({ type }: MatchEvent): boolean => type === 'move.made' || type === 'deal.started'

function useIsHidden(): boolean {
  const [isHidden, setHidden] = useState(document.hidden)
  useEffect(() => {
    const read = (): void => setHidden(document.hidden)
    document.addEventListener('visibilitychange', read)
    return () => document.removeEventListener('visibilitychange', read)
  }, [])
  return isHidden
}

/** A spectator, and someone who is part of the way through a turn, has nothing to catch up on. */
function seenAtOpening({ id, you, version, lastEvent }: Match): number {
  return you && drafts.get()[id]?.version !== version ? 0 : lastEvent
}

/** Steps through the positions that lie between what the viewer last saw and the present. */
export function usePlayback({ live, match, events }: MatchProps): Playback {
  const [seen, setSeen] = useState(() => seenAtOpening(match))
  const [position, setPosition] = useState<MatchPosition | null>(null)
  const isHidden = useIsHidden()
  const from = Math.max(seen, match.you?.lastMoved ?? 0)
  const steps = events.filter((event) => hasPosition(event) && event.seq <= match.lastEvent).map(({ seq }) => seq)
  const unseen = steps.filter((seq) => seq > from)
  // The first deal has no position before it to start from.
  const shown = steps.slice(-Math.min(unseen.length, MOST_MOVES) - 1)
  const isRunning = shown.length > 1 && !prefersStillness()

  useEffect(() => {
    if (!isRunning || isHidden) return
    const stop = new AbortController()
    const [first = 0, last = 0] = [shown[0], shown.at(-1)]
    const finish = (): void => setSeen((before) => Math.max(before, last))
    let timer = setTimeout(finish, FETCH_PATIENCE)

    function show([next, ...rest]: MatchPosition[]): void {
      clearTimeout(timer)
      if (!next || rest.length === 0) {
        finish()
        return
      }
      setPosition(next)
      const step = next.seq === first ? FIRST_STEP : Math.min(LONGEST_STEP, WHOLE_PLAYBACK / shown.length)
      timer = setTimeout(() => show(rest), next.turn === null ? SCORING_STEP : step)
    }

    live.client.matches
      .positions(match.id, { after: first - 1, invite: live.invite, signal: stop.signal })
      .page({ limit: shown.length })
      .then(
        ({ items }) => stop.signal.aborted || show(items),
        () => stop.signal.aborted || finish(),
      )
    return () => {
      stop.abort()
      clearTimeout(timer)
      setPosition(null)
    }
  }, [isRunning, isHidden, from])

  const next = steps.find((seq) => seq > (position?.seq ?? from)) ?? 0
  return {
    isRunning,
    events: isRunning ? events.filter(({ seq }) => seq < next) : events,
    position: isRunning ? position : null,
    skip: () => setSeen(match.lastEvent),
  }
}
