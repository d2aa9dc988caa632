import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { notify } from './notices.tsx'

/** A link or a secret, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null)
  async function copy(): Promise<void> {
    input.current?.select()
    try {
      await navigator.clipboard.writeText(value)
      notify('Copied.')
    } catch {
      notify('It is selected: copy it from there.')
    }
  }
  return (
    <div class="row end">
      <label class="field grow">
        {label}
        <input ref={input} value={value} readOnly />
      </label>
      <button type="button" onClick={copy}>
        Copy
      </button>
    </div>
  )
}
