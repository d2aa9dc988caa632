import type { JSX } from 'preact'
import { games } from './games.ts'
import { useStore } from './store.ts'

interface AutoForcedProps {
  game: string
  checked: boolean
  onChange(checked: boolean): void
}

export function AutoForced({ game, checked, onChange }: AutoForcedProps): JSX.Element | null {
  if (useStore(games).some(({ id, forcedMoves }) => id === game && !forcedMoves)) return null
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        Pass for me when I cannot play
        <span class="muted">The match goes much faster, but others may guess that you had no move.</span>
      </span>
    </label>
  )
}
