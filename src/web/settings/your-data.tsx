import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { type ExportProgress, exportAccount } from '../../client/index.ts'
import { Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { downloadJson } from '../shell/download.ts'
import { duration } from '../shell/words.ts'
import type { SectionProps } from './section.ts'

function describeProgress({ done, total, waitingSeconds }: ExportProgress): string {
  const reading = total === null ? 'Reading your account…' : `Reading your matches: ${done} of ${total}.`
  return waitingSeconds === null
    ? reading
    : `${reading} The server asks for a wait: ${duration(waitingSeconds * 1000)}.`
}

export function YourData({ client }: SectionProps): JSX.Element {
  const [progress, setProgress] = useState<ExportProgress | null>(null)
  const [file, setFile] = useState<string | null>(null)
  const action = useAction()
  const stop = useMemo(() => new AbortController(), [])
  useEffect(() => () => stop.abort(new Error('Your download stopped, since you left Settings.')), [])
  const download = action.handle(async () => {
    setFile(null)
    const data = await exportAccount(client, { signal: stop.signal, onProgress: setProgress })
    const name = `postcard-${data.exportedAt.slice(0, 10)}.json`
    downloadJson(name, data)
    setFile(name)
  })
  return (
    <Panel title="Your data">
      <p>One file holds your account, your settings, and every match with its chat and its record.</p>
      <button type="button" onClick={download}>
        Download my data
      </button>
      {action.busy && progress && <progress aria-label="Download" max={progress.total || 1} value={progress.done} />}
      <p class="muted" role="status">
        {action.busy && progress && `${describeProgress(progress)} Stay on this screen.`}
        {file && `Done. Look for ${file} among your downloads.`}
      </p>
      <Failure of={action} />
    </Panel>
  )
}
