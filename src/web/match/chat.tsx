import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { Match, MatchEvent } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { markRead } from '../shell/saved.ts'
import { localTime } from '../shell/words.ts'
import type { LiveMatch } from './live-match.ts'

export function Chat({ live, match, events }: { live: LiveMatch; match: Match; events: MatchEvent[] }): JSX.Element {
  const [text, setText] = useState('')
  const action = useAction()
  const log = useRef<HTMLDivElement>(null)
  const messages = events.filter((event) => event.type === 'message.posted')
  const newest = messages.at(-1)?.seq

  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [newest])
  useEffect(() => markRead(match.id, match.lastEvent), [match])

  const send = action.handle(async () => {
    await live.client.matches.say(match.id, text)
    setText('')
  })

  return (
    <section class="panel stack">
      <h2>Chat</h2>
      {(events[0]?.seq ?? 1) > 1 && (
        <button type="button" onClick={action.handle(() => live.loadEarlier())}>
          Look for earlier messages
        </button>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do */}
      <div class="chat" ref={log} role="log" aria-label="Messages" tabIndex={0}>
        {messages.map(({ seq, seat, at, text: sentence, data }) => (
          <p key={seq} class={seat === match.you?.seat ? 'own' : ''}>
            <span class="muted">
              <bdi>{sentence.slice(0, -` wrote: ${data.text}`.length)}</bdi>, {localTime(at)}
            </span>
            <bdi>{data.text}</bdi>
          </p>
        ))}
      </div>
      <form class="row" onSubmit={send}>
        <input
          class="grow"
          aria-label="Message"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          required
          autocomplete="off"
        />
        <button type="submit">Send</button>
      </form>
      <Failure of={action} />
    </section>
  )
}
