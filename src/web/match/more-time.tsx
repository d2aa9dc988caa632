import type { JSX } from 'preact'
import type { Match } from '../../client/index.ts'
import { shownNames } from '../boards/names.ts'
import { Sheet } from '../boards/sheet.tsx'
import { useAction } from '../shell/action.tsx'
import { lasting } from '../shell/clock-words.ts'
import { useKeyed } from '../shell/keyed.ts'
import { notify, notifyFailure } from '../shell/notices.tsx'
import { isolate } from '../shell/words.ts'
import type { RoomProps } from './waiting/host.ts'

const HOUR = 3600
const DAY = 24 * HOUR

function mayGiveTime({ turn, you, seats, tournament }: Match): boolean {
  if (!turn?.deadline || tournament || turn.seat === you?.seat) return false
  return seats[turn.seat]?.kind === 'player' && !seats[turn.seat]?.out
}

/** Gives the seat to move more time. Key it by the turn, so that an open sheet never passes to the next player. */
export function MoreTime({ live, match }: RoomProps): JSX.Element | null {
  const action = useAction()
  const keyed = useKeyed()
  if (!mayGiveTime(match)) return null
  const name = isolate(shownNames(match.seats)[match.turn?.seat ?? 0] ?? '')
  const amounts = (match.clock.turnSeconds ?? 0) < HOUR ? [300, HOUR, DAY] : [HOUR, DAY, 7 * DAY]
  const give = (seconds: number): (() => void) =>
    action.handle(() =>
      keyed(seconds, (sending) => live.client.matches.extend(match.id, seconds, sending)).then((played) => {
        live.show(played.match)
        notify(`You gave ${name} ${lasting(seconds)} more.`)
      }, notifyFailure),
    )
  return (
    <Sheet opener="Give more time" title={`More time for ${name}?`} closer="Cancel" disabled={action.busy}>
      <p>It is added to this turn, and cannot be taken back.</p>
      {amounts.map((seconds) => (
        <button key={seconds} type="button" onClick={give(seconds)}>
          Give {lasting(seconds)}
        </button>
      ))}
    </Sheet>
  )
}
