import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { lazy } from '../shell/lazy.tsx'

export interface ReportProps {
  /** The id of the player to report. */
  player: string
  name: string
  /** The match whose chat the operator is to see. */
  match?: string
}

const ReportForm = lazy(async () => (await import('./report-form.tsx')).ReportForm)

/** A button for a `.row`, which opens its form on a line of its own. */
export function Report(props: ReportProps): JSX.Element {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        aria-label={isOpen ? undefined : `Report ${props.name}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? 'Close form' : 'Report'}
      </button>
      {isOpen && (
        <div class="secret whole-line">
          <ReportForm {...props} />
        </div>
      )}
    </>
  )
}
