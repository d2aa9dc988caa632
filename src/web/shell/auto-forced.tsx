import type { JSX } from 'preact'

export function AutoForced({ checked, onChange }: { checked: boolean; onChange(checked: boolean): void }): JSX.Element {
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
