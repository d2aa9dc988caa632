import type { JSX } from 'preact'
import { Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { notify } from '../shell/notices.tsx'
import { navigate } from '../shell/router.ts'
import { signOut } from '../shell/session.ts'
import type { SectionProps } from './section.ts'

export function Leaving({ client }: SectionProps): JSX.Element {
  const action = useAction()
  function leave(): void {
    signOut()
    navigate('/')
  }
  const confirmSignOut = (): unknown =>
    confirm('Sign out? Without a sign-in link or another signed-in device, you cannot get back in.') && leave()
  const deleteAccount = action.handle(async () => {
    if (!confirm('Delete your account, and resign all your matches? That cannot be undone.')) return
    await client.deleteMe()
    leave()
    notify('Your account is deleted.')
  })
  return (
    <Panel title="Leaving">
      <p>Save a sign-in link before you sign out. Deleting your account resigns all your matches.</p>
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
