import type { JSX } from 'preact'
import { useEffect, useMemo, useRef, useState } from 'preact/hooks'
import { randomText } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import type { ReportProps } from './report.tsx'

export function ReportForm({ player, name, match }: ReportProps): JSX.Element {
  const { people } = useStore(session).client
  const [reason, setReason] = useState('')
  const [isSent, setSent] = useState(false)
  // Sending the same words again, after a lost answer, makes no second report.
  const key = useMemo(randomText, [reason])
  const field = useRef<HTMLTextAreaElement>(null)
  const thanks = useRef<HTMLParagraphElement>(null)
  const action = useAction()
  const send = action.handle(async () => {
    await people.report({ player, match, reason }, { key })
    setSent(true)
  })
  useEffect(() => (thanks.current ?? field.current)?.focus(), [isSent])
  if (isSent)
    return (
      <p ref={thanks} tabIndex={-1}>
        Your report is sent. It does not block them.
      </p>
    )
  return (
    <form class="stack" onSubmit={send}>
      <label class="field">
        <span>
          What has <bdi>{name}</bdi> done?
        </span>
        <textarea
          ref={field}
          rows={3}
          dir="auto"
          required
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </label>
      <p class="muted">
        Whoever runs this server sees your name and these words
        {match ? ', with this player’s last 20 messages here' : '. To show them chat too, report from that match'}. The
        player is not told.
      </p>
      <Failure of={action} labels={{ '/reason': 'Your report' }} />
      <button type="submit" class="primary">
        Send report
      </button>
    </form>
  )
}
