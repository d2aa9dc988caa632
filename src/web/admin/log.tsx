import type { JSX } from 'preact'
import { isProblem, type OperatorLogEntry } from '../../client/index.ts'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { ask, usePaged } from './desk.ts'
import { fullTime, More } from './parts.tsx'

const DEEDS: Record<OperatorLogEntry['action'], string> = {
  suspended: 'Suspended',
  unsuspended: 'Lifted the suspension of',
  trusted: 'Trusted',
  untrusted: 'Stopped trusting',
  renamed: 'Renamed',
  'token-minted': 'Made a token for',
  'sign-in-code-made': 'Made a sign-in link for',
  'report-closed': 'Closed a report about',
  'report-reopened': 'Reopened a report about',
  paused: 'Stopped the clocks, or changed the message',
  resumed: 'Started the clocks',
}

/** The log holds only ids. `since` is the time of their latest entry, which may have been a renaming. */
const names = new Map<string, { since: string; name: string }>()

async function namesIn(entries: OperatorLogEntry[]): Promise<Map<string, { name: string }>> {
  for (const { player, at } of entries) {
    if (!player || at <= (names.get(player)?.since ?? '')) continue
    const member = await ask((admin) => admin.player(player)).catch((error) => {
      if (!isProblem(error, 'not-found')) throw error
    })
    names.set(player, { since: at, name: member?.name ?? 'a deleted account' })
  }
  return names
}

export function Log(): JSX.Element {
  const log = usePaged((admin) => admin.log())
  const known = useFetched(() => namesIn(log.value?.items ?? []), [log.value]).value
  return (
    <>
      <Fetching of={log} what="the log" />
      {log.value?.items.length === 0 && <p>Nothing yet.</p>}
      <ul class="plain-list ledger" aria-label="Log">
        {log.value?.items.map(({ at, action, player }, index) => (
          <li key={index}>
            {DEEDS[action]} {player && <bdi>{known?.get(player)?.name ?? player}</bdi>}
            <span class="muted">{fullTime(at)}</span>
          </li>
        ))}
      </ul>
      <More of={log} what="of the log" />
    </>
  )
}
