import type { JSX } from 'preact'
import { Failure, useAction } from '../shell/action.tsx'
import { enter } from './enter.ts'
import { passkeyObstacle } from './passkey-support.ts'
import { tokenByPasskey } from './passkeys.ts'

export function PasskeySignIn(): JSX.Element | null {
  const action = useAction()
  if (passkeyObstacle()) return null
  const signIn = action.handle(async () => enter({ ...(await tokenByPasskey()), isOwn: true }))
  return (
    <div class="panel stack">
      <button type="button" class="primary" onClick={signIn}>
        Use a passkey
      </button>
      <Failure of={action} />
    </div>
  )
}
