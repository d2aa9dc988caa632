import type { JSX } from 'preact'
import { isProblem } from '../../client/index.ts'
import { Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { notify } from '../shell/notices.tsx'
import { navigate } from '../shell/router.ts'
import { signOut } from '../shell/session.ts'
import { planSignOut } from '../sign-in/sign-out.ts'
import type { SectionProps } from './section.ts'

export function Leaving({ client }: SectionProps): JSX.Element {
  const action = useAction()
  function leave(): void {
    signOut()
    navigate('/')
  }
  const confirmSignOut = action.handle(async () => {
    const plan = await planSignOut(client)
    if (!confirm(`Sign out? ${plan.warning}`)) return
    await plan.revoke()
    leave()
  })
  const deleteAccount = action.handle(async () => {
    if (!confirm('Delete your account, and resign all your matches? That cannot be undone.')) return
    // After a lost answer, the repeat finds the token gone. That shows a deletion only if it was good just before.
    await client.me()
    await client.deleteMe().catch((error) => {
      if (!isProblem(error, 'unauthenticated')) throw error
    })
    leave()
    notify('Your account is deleted.')
  })
  return (
    <Panel title="Leaving">
      <p>Signing out affects only this device. Deleting your account resigns all your matches.</p>
      <div class="row">
        <button type="button" onClick={confirmSignOut}>
          Sign out
        </button>
        <button type="button" class="danger" onClick={deleteAccount}>
          Delete account
        </button>
      </div>
      <Failure of={action} />
    </Panel>
  )
}
