import { useEffect, useState } from 'preact/hooks'
import { randomText } from '../../../client/index.ts'
import { keepTrying } from '../../shell/keep-trying.ts'
import { useStore } from '../../shell/store.ts'
import type { LiveMatch } from '../live-match.ts'
import { savedByMatch } from '../saved-by-match.ts'

interface Outgoing {
  /** The idempotency key, so that no repeat posts the message twice. */
  key: string
  text: string
  /** The match's newest event when it was written. */
  after: number
}

interface Writing {
  typed: string
  outgoing: Outgoing[]
}

export interface Composer extends Writing {
  /** Whether the first of `outgoing` has failed to get an answer. */
  isStuck: boolean
  /** Why the server refused the last message, or null. */
  error: unknown
  type(text: string): void
  send(): void
}

const NOTHING: Writing = { typed: '', outgoing: [] }
const writings = savedByMatch<Writing>('chat')

/** What the player is typing, and the messages on their way, which go one at a time. Both are kept on the device. */
export function useComposer(live: LiveMatch, lastEvent: number): Composer {
  const writing = useStore(writings)[live.id] ?? NOTHING
  const [isStuck, setStuck] = useState(false)
  const [error, setError] = useState<unknown>(null)
  const [next] = writing.outgoing

  function edit(change: (before: Writing) => Writing): void {
    const after = change(writings.get()[live.id] ?? NOTHING)
    writings.put(live.id, after.typed || after.outgoing.length > 0 ? after : undefined)
  }

  useEffect(() => {
    setStuck(false)
    if (!next) return
    const stop = new AbortController()
    const { signal } = stop
    const { key, text } = next
    const finish = (giveBack: string): void =>
      edit(({ typed, outgoing }) => ({
        typed: giveBack ? `${giveBack} ${typed}`.trim() : typed,
        outgoing: outgoing.filter((message) => message.key !== key),
      }))
    keepTrying(() => live.client.matches.say(live.id, text, { key, signal, retries: 0 }), {
      signal,
      onFailure: () => setStuck(true),
    }).then(
      (played) => {
        live.take(played)
        finish('')
      },
      (refusal) => {
        if (signal.aborted) return
        setError(refusal)
        finish(text)
      },
    )
    return () => stop.abort()
  }, [live, next?.key])

  return {
    ...writing,
    isStuck,
    error,
    type: (typed) => edit((before) => ({ ...before, typed })),
    send() {
      setError(null)
      edit(({ typed, outgoing }) => ({
        typed: '',
        outgoing: typed.trim() ? [...outgoing, { key: randomText(), text: typed, after: lastEvent }] : outgoing,
      }))
    },
  }
}
