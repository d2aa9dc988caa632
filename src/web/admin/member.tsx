import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Member, SignInCode, UpdateMemberBody } from '../../client/index.ts'
import { Entry } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { CopyField } from '../shell/copy-field.tsx'
import { notify } from '../shell/notices.tsx'
import { isolate } from '../shell/words.ts'
import { change } from './desk.ts'
import { fullDay, fullTime } from './parts.tsx'

const WHAT_SUSPENDING_DOES =
  'They cannot play or chat, their clocks run on, and nobody sees their name or words. Their open tables and invitations are cancelled, which lifting it does not undo.'

function SignInLink({ id }: { id: string }): JSX.Element {
  const [made, setMade] = useState<SignInCode | null>(null)
  const action = useAction()
  const make = action.handle(async () => setMade(await change((admin) => admin.createSignInCode(id))))
  return (
    <>
      <button type="button" onClick={make}>
        {made ? 'Make a new link' : 'Make a sign-in link'}
      </button>
      {made && (
        <div class="stack secret whole-line" role="status">
          <CopyField label="Sign-in link" value={`${location.origin}/sign-in#${made.code}`} />
          <p class="muted">
            It works once, until {fullTime(made.expiresAt)}. Whoever opens it has the account, so be sure who asked.
          </p>
        </div>
      )}
      <Failure of={action} />
    </>
  )
}

function Tools({ member, onChange }: { member: Member; onChange(member: Member): void }): JSX.Element {
  const { id, suspended, trusted } = member
  const who = isolate(member.name)
  const [typed, setTyped] = useState<string | null>(null)
  const action = useAction()
  async function update(changes: UpdateMemberBody, news: string): Promise<void> {
    onChange(await change((admin) => admin.updatePlayer(id, changes)))
    notify(news)
  }
  const toggleSuspended = action.handle(async () => {
    if (suspended) await update({ suspended: false }, `${who} can play again.`)
    else if (confirm(`Suspend ${who}? ${WHAT_SUSPENDING_DOES}`))
      await update({ suspended: true }, `${who} is suspended.`)
  })
  const toggleTrusted = action.handle(() =>
    update({ trusted: !trusted }, `${who} has ${trusted ? 'the usual limits' : 'ten times each limit'}.`),
  )
  const rename = action.handle(async () => {
    await update({ name: typed ?? member.name }, 'The name is saved.')
    setTyped((latest) => (latest === typed ? null : latest))
  })
  return (
    <div class="stack whole-line">
      <form class="row end" onSubmit={rename}>
        <Entry label="Name" required value={typed ?? member.name} onChange={setTyped} />
        <button type="submit">Rename</button>
      </form>
      <Failure of={action} />
      <div class="row">
        <button type="button" class={suspended ? undefined : 'danger'} onClick={toggleSuspended}>
          {suspended ? 'Lift the suspension' : 'Suspend'}
        </button>
        <button type="button" onClick={toggleTrusted}>
          {trusted ? 'Stop trusting' : 'Trust'}
        </button>
        <SignInLink id={id} />
      </div>
      <p class="muted">
        A trusted account has ten times each limit. This one’s id is <code>{id}</code>.
      </p>
    </div>
  )
}

/** The content of a `.row`: who a member is, and on request what can be done for or to them. */
export function MemberCard({
  member: fetched,
  startsOpen = false,
}: {
  member: Member
  startsOpen?: boolean
}): JSX.Element {
  const [isOpen, setOpen] = useState(startsOpen)
  // The answer to a change shows until the list has caught up.
  const [changed, setChanged] = useState<Member | null>(null)
  useEffect(() => setChanged(null), [fetched])
  const member = changed ?? fetched
  const { name, suspended, trusted, bot, createdAt, lastSeenAt } = member
  const verb = isOpen ? 'Hide' : 'Manage'
  return (
    <>
      <span class="grow">
        <strong>
          <bdi>{name}</bdi>
        </strong>{' '}
        {suspended && <span class="badge">Suspended</span>}
        <span class="muted">
          {bot && 'Bot account. '}
          {trusted && 'Trusted. '}Joined {fullDay(createdAt)}. Last seen {fullDay(lastSeenAt)}.
        </span>
      </span>
      <button type="button" aria-label={`${verb} ${name}`} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {verb}
      </button>
      {isOpen && <Tools member={member} onChange={setChanged} />}
    </>
  )
}
