import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { Entry, Panel } from '../screens/fields.tsx'
import { Fetching } from '../shell/fetched.tsx'
import { usePaged } from './desk.ts'
import { MemberCard } from './member.tsx'
import { More } from './parts.tsx'

const TYPING_PAUSE = 300

export function Members(): JSX.Element {
  const [typed, setTyped] = useState('')
  const [search, setSearch] = useState('')
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed.trim()), TYPING_PAUSE)
    return () => clearTimeout(timer)
  }, [typed])
  const members = usePaged((admin) => admin.players(search || undefined), search)
  return (
    <Panel title="Members">
      <Entry label="Search" note="Part of a name, or an id. The newest come first." value={typed} onChange={setTyped} />
      <Fetching of={members} what="the members" />
      {members.value?.items.length === 0 && <p role="status">Nobody was found.</p>}
      <ul class="plain-list ledger">
        {members.value?.items.map((member) => (
          <li key={member.id} class="row">
            <MemberCard member={member} />
          </li>
        ))}
      </ul>
      <More of={members} what="members" />
    </Panel>
  )
}
