import type { JSX } from 'preact'
import type { GameInfo, Match } from '../../client/index.ts'
import { setupOf } from '../boards/setup.ts'
import { duration, plural } from '../shell/words.ts'
import { Markdown } from './markdown.tsx'

export function describeClock({ clock }: Match): string {
  return clock.turnSeconds === null ? 'There is no clock.' : `Each turn may take ${duration(clock.turnSeconds * 1000)}.`
}

export function Rules({ game, match }: { game: GameInfo; match: Match }): JSX.Element {
  const { turnSeconds, maxTimeouts } = match.clock
  const options = Object.entries(match.options).map(([name, value]) => {
    const { label = name, choices } = setupOf(game.id).options[name] ?? {}
    const plain = typeof value === 'boolean' ? (value ? 'yes' : 'no') : value
    return `${label}: ${choices?.find(([choice]) => choice === value)?.[1] ?? plain}.`
  })
  return (
    <details class="panel">
      <summary>The rules</summary>
      <div class="stack">
        <p>
          {describeClock(match)}{' '}
          {turnSeconds !== null &&
            `A bot finishes a late turn, and a player who misses ${plural(maxTimeouts, 'turn')} in a row is out.`}
        </p>
        <p class="muted">{options.join(' ')}</p>
        <Markdown text={game.rules} />
      </div>
    </details>
  )
}
