import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import { Failure, useAction } from '../../shell/action.tsx'
import { Fold } from '../../shell/fold.tsx'
import { inbox } from '../../shell/inbox.ts'
import { PlayerName } from '../../shell/player-name.tsx'
import { useStore } from '../../shell/store.ts'
import { localTime } from '../../shell/words.ts'
import type { MatchProps } from '../live-match.ts'
import { Blocking } from './blocking.tsx'
import { useBlocks } from './blocks.ts'
import { unreadIn, useMessages, writerOf } from './messages.ts'
import { Muting } from './muting.tsx'
import { useComposer } from './use-composer.ts'
import { useReadMark } from './use-read-mark.ts'

export function Chat({ live, match, events }: MatchProps): JSX.Element {
  const composer = useComposer(match)
  const action = useAction()
  const log = useRef<HTMLDivElement>(null)
  const end = useRef<HTMLDivElement>(null)
  const messages = useMessages({ live, match, events })
  const hasOthers = match.seats.some(({ seat, player }) => player && seat !== match.you?.seat)
  const firstHeld = events[0]?.seq ?? 1
  const item = useStore(inbox)?.find(({ id }) => id === match.id)
  const hasOldUnread = Boolean(item?.unread) && (item?.lastMessage ?? 0) < firstHeld
  const loadEarlier = action.handle(() => live.loadEarlier())
  // The socket may bring a message before its own answer does.
  const outgoing = composer.outgoing.filter(
    ({ text, after }) =>
      !messages.some(({ seq, seat, data }) => seq > after && seat === match.you?.seat && data.text === text),
  )

  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [messages.at(-1)?.seq, outgoing.length])
  useEffect(() => (hasOldUnread ? loadEarlier() : undefined), [hasOldUnread])
  useBlocks(messages.some(({ seat }) => seat !== match.you?.seat))
  useReadMark(live, unreadIn(messages, match).at(-1)?.seq, end)

  function submit(event: Event): void {
    event.preventDefault()
    composer.send()
  }

  return (
    <section class="panel stack">
      <h2>Chat</h2>
      {firstHeld > 1 && (
        <button type="button" onClick={loadEarlier}>
          Look for earlier messages
        </button>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do */}
      <div class="chat" ref={log} role="log" aria-label="Messages" tabIndex={0}>
        {messages.map((message) => (
          <p key={message.seq} class={message.seat === match.you?.seat ? 'own' : ''}>
            <span class="muted">
              <PlayerName {...writerOf(message, match)} />, {localTime(message.at)}
            </span>
            <bdi>{message.data.text}</bdi>
          </p>
        ))}
        {messages.length > 0 && <div class="chat-end" ref={end} />}
        {outgoing.map(({ key, text }) => (
          <p key={key} class="own outgoing">
            <span class="muted">{composer.isStuck ? 'No answer yet. Trying again…' : 'Sending…'}</span>
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <form class="row" onSubmit={submit}>
        <input
          class="grow"
          aria-label="Message"
          dir="auto"
          value={composer.typed}
          onInput={(event) => composer.type(event.currentTarget.value)}
          autocomplete="off"
          enterkeyhint="send"
        />
        <button type="submit">Send</button>
      </form>
      {composer.refusal && (
        <p class="failure" role="alert">
          {composer.refusal}
        </p>
      )}
      <Failure of={action} />
      {hasOthers && <Muting live={live} match={match} />}
      {hasOthers && (
        <Fold title="Block or report a player" kind="minor">
          <Blocking live={live} match={match} />
        </Fold>
      )}
    </section>
  )
}
