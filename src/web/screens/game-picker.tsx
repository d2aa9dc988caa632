import type { JSX } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import { setupOf } from '../boards/setup.ts'
import { Fan } from './fan.tsx'

interface PickerProps {
  offered: GameInfo[]
  chosen: GameInfo
  onChange(game: GameInfo): void
}

export function GamePicker({ offered, chosen, onChange }: PickerProps): JSX.Element {
  return (
    <div class="felt game-tiles game-picker" role="radiogroup" aria-label="Game">
      {offered.map((game) => (
        <label key={game.id} class="game-tile">
          <Fan cards={setupOf(game.id).emblem} />
          <span>
            <strong>{game.name}</strong>{' '}
            <span id={`about-${game.id}`} class="muted">
              {setupOf(game.id).blurb}
            </span>
          </span>
          <input
            type="radio"
            name="game"
            aria-label={game.name}
            aria-describedby={`about-${game.id}`}
            checked={game.id === chosen.id}
            onChange={() => onChange(game)}
          />
        </label>
      ))}
    </div>
  )
}
