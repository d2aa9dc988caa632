import type { JSX } from 'preact'
import { inbox } from '../shell/inbox.ts'
import { useStore } from '../shell/store.ts'

/** Leads to the most urgent of the other matches that wait for the player's move. */
export function NextMatch({ after, kind }: { after: string; kind: string }): JSX.Element | null {
  const waiting = (useStore(inbox) ?? []).filter(({ id, yourTurn }) => yourTurn && id !== after)
  const [next] = waiting
  return next ? (
    <a class={`button ${kind}`} href={`/m/${next.id}`}>
      Next match <span class="badge">{waiting.length}</span>
    </a>
  ) : null
}
