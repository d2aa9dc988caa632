// The passkey library takes 50 ms to start, so this file is only ever loaded by `import()`.
import { verifyAuthenticationResponse, verifyRegistrationResponse } from '@simplewebauthn/server'
import { decodeAttestationObject, decodeClientDataJSON, isoBase64URL } from '@simplewebauthn/server/helpers'
import { ALGORITHMS, type NewCredential, type UsedCredential } from '../../../protocol/passkeys.ts'

export interface PublicKey {
  /** The credential's id, which its authenticator chose. */
  id: string
  publicKey: string
}

function expectations(origin: string, challenge: string) {
  return {
    expectedChallenge: challenge,
    expectedOrigin: origin,
    expectedRPID: new URL(origin).hostname,
    requireUserVerification: false,
  }
}

/** The challenge that a credential claims to answer, or '' if that cannot be read. */
export function challengeIn({ response }: NewCredential | UsedCredential): string {
  try {
    return String(decodeClientDataJSON(response.clientDataJSON).challenge)
  } catch {
    return ''
  }
}

/** None is asked for, and checking one would have the library fetch the URLs in a stranger's certificates. */
function hasCertificate({ response }: NewCredential): boolean {
  const attestation = decodeAttestationObject(isoBase64URL.toBuffer(response.attestationObject))
  const format = attestation.get('fmt')
  return format !== 'none' && (format !== 'packed' || attestation.get('attStmt').get('x5c') !== undefined)
}

/** Gives null for a credential that is not sound. */
export async function verifyNew(given: NewCredential, origin: string, challenge: string): Promise<PublicKey | null> {
  try {
    if (hasCertificate(given)) return null
    const { verified, registrationInfo } = await verifyRegistrationResponse({
      ...expectations(origin, challenge),
      response: { ...given, clientExtensionResults: {} },
      supportedAlgorithmIDs: ALGORITHMS,
    })
    if (!verified) return null
    const { id, publicKey } = registrationInfo.credential
    return { id, publicKey: isoBase64URL.fromBuffer(publicKey) }
  } catch {
    return null
  }
}

/** Whether the answer is sound. */
export async function verifyUse(
  given: UsedCredential,
  key: PublicKey,
  origin: string,
  challenge: string,
): Promise<boolean> {
  try {
    const { verified } = await verifyAuthenticationResponse({
      ...expectations(origin, challenge),
      response: { ...given, clientExtensionResults: {} },
      // The copies of a synced passkey count apart, so no count is too low. A challenge works once, which stops a replay.
      credential: { id: key.id, publicKey: isoBase64URL.toBuffer(key.publicKey), counter: 0 },
    })
    return verified
  } catch {
    return false
  }
}
