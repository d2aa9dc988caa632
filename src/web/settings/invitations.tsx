import type { JSX } from 'preact'
import { WHAT_A_BLOCK_DOES } from '../people/block-words.ts'
import { Report } from '../people/report.tsx'
import { Check, Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { CopyField } from '../shell/copy-field.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { PlayerName } from '../shell/player-name.tsx'
import { setPlayer } from '../shell/session.ts'
import type { SectionProps } from './section.ts'

export function Invitations({ client, player }: SectionProps): JSX.Element {
  const blocks = useFetched(() => client.people.blocks().all())
  const action = useAction()
  const unblocking = useAction()
  const isOpen = player.invitations === 'anyone'
  const toggle = action.handle(async () =>
    setPlayer(await client.updateMe({ invitations: isOpen ? 'nobody' : 'anyone' })),
  )
  const unblock = (id: string): (() => void) => unblocking.handle(() => client.people.unblock(id).then(blocks.refresh))
  return (
    <Panel title="Invitations">
      {isOpen && (
        <CopyField label="Anyone with this link can challenge you" value={`${location.origin}/p/${player.id}`} />
      )}
      <Check
        label="Take invitations"
        note="Without this, nobody can challenge you or offer you a rematch. You can still join by a link."
        checked={action.busy ? !isOpen : isOpen}
        onChange={() => toggle()}
      />
      <Fetching of={blocks} what="whom you have blocked" />
      <ul class="plain-list ledger" aria-label="Blocked players">
        {blocks.value?.map(({ player: id, name }) => (
          <li key={id} class="row">
            <span class="grow">
              <PlayerName player={id} name={name} /> <span class="muted">Blocked</span>
            </span>
            <button type="button" aria-label={`Unblock ${name}`} onClick={unblock(id)}>
              Unblock
            </button>
            <Report player={id} name={name} />
          </li>
        ))}
      </ul>
      {blocks.value?.[0] && <p class="muted">{WHAT_A_BLOCK_DOES}</p>}
      <Failure of={action} />
      <Failure of={unblocking} />
    </Panel>
  )
}
