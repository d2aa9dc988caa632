import { MINUTE } from '../../../protocol/durations.ts'
import { ALGORITHMS, type PasskeyCreationOptions, type PasskeyRequestOptions } from '../../../protocol/passkeys.ts'

const TIMEOUT = 5 * MINUTE
const ID_PREFIX = 'p_'

/** The purpose of a challenge for signing in. One for adding a passkey has the id of the token that asked. */
export const SIGNING_IN = 'sign-in'

/** A passkey carries its player's id, so signing in needs neither a name nor an index. */
export function playerOfHandle(userHandle: string): string {
  return ID_PREFIX + userHandle.replaceAll('=', '')
}

/** `existing` are the ids of the player's credentials, so that no authenticator overwrites its own. */
export function creationOptions(
  origin: string,
  challenge: string,
  { id, name }: { id: string; name: string },
  existing: string[],
): PasskeyCreationOptions {
  const type = 'public-key'
  return {
    challenge,
    rp: { id: new URL(origin).hostname, name: 'Postcard' },
    user: { id: id.slice(ID_PREFIX.length), name, displayName: name },
    pubKeyCredParams: ALGORITHMS.map((alg) => ({ type, alg })),
    excludeCredentials: existing.map((credential) => ({ type, id: credential })),
    authenticatorSelection: { residentKey: 'required', requireResidentKey: true, userVerification: 'preferred' },
    attestation: 'none',
    timeout: TIMEOUT,
  }
}

export function requestOptions(origin: string, challenge: string): PasskeyRequestOptions {
  return { challenge, rpId: new URL(origin).hostname, userVerification: 'preferred', timeout: TIMEOUT }
}
