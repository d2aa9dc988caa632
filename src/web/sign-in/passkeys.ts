import { startAuthentication, startRegistration } from '@simplewebauthn/browser'
import type { Postcard, SignedUp } from '../../client/index.ts'
import { anonymous } from '../shell/session.ts'
import { unlessDone } from '../shell/unless-done.ts'
import { deviceName } from './device-name.ts'

/** Browsers word their errors for programmers, and do not say whether a passkey was missing or declined. */
function explain(error: unknown, declined: string): never {
  const reasons: Record<string, string> = {
    NotAllowedError: declined,
    AbortError: declined,
    InvalidStateError: 'This device already has a passkey of yours.',
    SecurityError: 'Passkeys work only at this server’s public address, and this page has another.',
  }
  const reason = error instanceof Error && reasons[error.name]
  throw reason ? new Error(reason) : error
}

/** Call it from a tap, or the browser will not ask. */
export async function addPasskey({ passkeys }: Postcard): Promise<void> {
  const optionsJSON = await passkeys.options()
  const credential = await startRegistration({ optionsJSON }).catch((error) => explain(error, 'No passkey was made.'))
  const hasOneMore = async (): Promise<boolean> =>
    (await passkeys.list().all()).length > (optionsJSON.excludeCredentials?.length ?? 0)
  await passkeys.add(credential, deviceName()).catch(unlessDone(hasOneMore))
}

/** Call it from a tap, likewise. */
export async function tokenByPasskey(): Promise<SignedUp> {
  const { signIn } = anonymous
  const credential = await startAuthentication({ optionsJSON: await signIn.passkeyOptions() }).catch((error) =>
    explain(error, 'No passkey was used. If this device has none, sign in another way.'),
  )
  const response = { ...credential.response, userHandle: credential.response.userHandle ?? '' }
  return signIn.withPasskey({ ...credential, response }, deviceName())
}
