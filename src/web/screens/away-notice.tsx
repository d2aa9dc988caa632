import type { JSX } from 'preact'
import type { InboxItem } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { inbox } from '../shell/inbox.ts'
import { pause } from '../shell/pause.ts'
import { session, setPlayer } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { localTime, useNow } from '../shell/words.ts'

/** The end of the player's vacation, or null once it has come. */
export function useAwayUntil(): string | null {
  const awayUntil = useStore(session).player?.awayUntil
  const now = useNow()
  return awayUntil && Date.parse(awayUntil) > now ? awayUntil : null
}

function describeClocks(items: InboxItem[], awayUntil: string): string {
  const deadlines = items.flatMap(({ yourTurn, turn }) => (yourTurn && turn?.deadline) || [])
  const [first] = deadlines.filter((deadline) => deadline < awayUntil).sort()
  return first && !pause.get()
    ? `Not every match waits that long: a turn of yours is due ${localTime(first)}.`
    : 'Your clocks stop for as long as each match allows.'
}

/** Says that the player is on vacation, if they are. */
export function AwayNotice(): JSX.Element | null {
  const { client } = useStore(session)
  const items = useStore(inbox) ?? []
  const awayUntil = useAwayUntil()
  const action = useAction()
  const comeBack = action.handle(async () => setPlayer(await client.updateMe({ awayUntil: null })))
  if (!awayUntil) return null
  return (
    <div class="row secret wordy">
      <p class="grow" role="status">
        <strong>You are away until {localTime(awayUntil)}.</strong> {describeClocks(items, awayUntil)}
      </p>
      <button type="button" onClick={comeBack}>
        I am back
      </button>
      <Failure of={action} />
    </div>
  )
}
