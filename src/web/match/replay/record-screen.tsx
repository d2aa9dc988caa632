import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { ScreenProps } from '../../paths.ts'
import type { Replay } from '../../rules/index.ts'
import type { WithRules } from '../../rules/load.ts'
import { Failure, useAction } from '../../shell/action.tsx'
import { readRecord } from './read-record.ts'
import { Viewer } from './viewer.tsx'

/** Replays a record from a file, which never leaves the device. */
export function RecordScreen({ rules }: ScreenProps & WithRules): JSX.Element {
  const [opened, setOpened] = useState<{ replay: Replay; step: number } | null>(null)
  const action = useAction()

  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0]
    // Otherwise choosing the same file again, once it is mended, would be no change.
    input.value = ''
    if (file) action.handle(async () => setOpened({ replay: await readRecord(file, rules), step: 0 }))()
  }

  if (opened) {
    const { replay, step } = opened
    return (
      <Viewer replay={replay} match={replay.match} step={step} onStep={(next) => setOpened({ replay, step: next })}>
        <button type="button" onClick={() => setOpened(null)}>
          Open another record
        </button>
      </Viewer>
    )
  }
  return (
    <div class="page">
      <h1>Replay a saved record</h1>
      <section class="panel stack" aria-busy={action.busy}>
        <p>
          “Download the record”, under the result of a match, saves one. It is checked and replayed on this device, and
          is sent nowhere.
        </p>
        <label class="field">
          The record’s file
          <input type="file" accept=".json,application/json" onChange={open} />
        </label>
        <Failure of={action} />
      </section>
    </div>
  )
}
