import type { JSX } from 'preact'
import type { Match } from '../../client/index.ts'
import { bankNow } from '../shell/clock-words.ts'
import { duration, useNow } from '../shell/words.ts'

/** Such as "6d": a seat's plate has room for no more. It rounds down, as `duration` does. */
function briefly(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000)
  if (minutes < 120) return `${minutes}m`
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / 24 / 60)}d`
}

export function Bank({ match, seat }: { match: Pick<Match, 'seats' | 'turn'>; seat: number }): JSX.Element {
  const { left, isInUse } = bankNow(match, seat, useNow())
  const words = `Bank: ${left > 0 ? duration(left) : 'empty'}`
  return (
    <span class={isInUse ? 'bank in-use' : 'bank'} role="img" aria-label={words} title={words}>
      {briefly(left)}
    </span>
  )
}
