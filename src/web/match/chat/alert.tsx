import type { JSX } from 'preact'
import { Name } from '../../boards/seats.tsx'
import { plural } from '../../shell/words.ts'
import type { MatchProps } from '../live-match.ts'
import { unreadIn, useMessages, writerOf } from './messages.ts'

function showChat(): void {
  const log = document.querySelector<HTMLElement>('.chat')
  log?.scrollIntoView({ block: 'center' })
  log?.focus({ preventScroll: true })
}

/** The newest unread message, beside the board. */
export function ChatAlert(props: MatchProps): JSX.Element | null {
  const { match } = props
  const unread = unreadIn(useMessages(props), match)
  const newest = unread.at(-1)
  if (!newest) return null
  return (
    <button type="button" class="chat-alert" onClick={showChat}>
      <span>
        <b>
          <Name name={writerOf(newest, match).name} />
        </b>
        <bdi>{newest.data.text}</bdi>
      </span>
      <span class="badge" role="img" aria-label={plural(unread.length, 'unread message')}>
        {unread.length}
      </span>
    </button>
  )
}
