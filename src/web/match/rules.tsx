import type { JSX } from 'preact'
import type { Match } from '../../client/index.ts'
import { boardOf } from '../boards/registry.ts'
import { lasting } from '../shell/clock-words.ts'
import { Fold } from '../shell/fold.tsx'
import { lazy } from '../shell/lazy.tsx'
import { plural } from '../shell/words.ts'
import type { MatchProps } from './live-match.ts'

const Manual = lazy(async () => (await import('./manual.tsx')).Manual)

export function describeClock({ clock }: Match): string {
  if (clock.turnSeconds === null) return 'There is no clock.'
  const bank = ` Time past that comes out of your bank, of ${lasting(clock.bankSeconds)} for the whole match.`
  return `Each turn may take ${lasting(clock.turnSeconds)}.${clock.bankSeconds > 0 ? bank : ''}`
}

function describeLateness({ clock: { maxTimeouts, vacationSeconds } }: Match): string {
  const misses =
    maxTimeouts === 1
      ? 'Miss one, and you are out.'
      : `A bot plays a turn that you miss. Miss ${plural(maxTimeouts, 'turn')} in a row, and you are out.`
  const vacation =
    vacationSeconds > 0 ? `stops your clock for up to ${lasting(vacationSeconds)}` : 'does not stop the clock'
  return `${misses} A vacation ${vacation}.`
}

export function Rules(props: MatchProps): JSX.Element {
  const { match } = props
  const board = boardOf(match.game)
  return (
    <Fold title="The rules">
      {board ? <board.Rules options={match.options} /> : <Manual {...props} />}
      <p>
        {describeClock(match)} {match.clock.turnSeconds !== null && describeLateness(match)}
      </p>
    </Fold>
  )
}
