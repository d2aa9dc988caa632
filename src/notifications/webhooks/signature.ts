import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { base64 } from '@scure/base'
import { SECOND } from '../../protocol/durations.ts'

const SECRET_PREFIX = 'whsec_'

export function formatSecret(key: Uint8Array): string {
  return SECRET_PREFIX + base64.encode(key)
}

/** The three headers of Standard Webhooks, with one signature for each secret. */
export function signatureHeaders(secrets: string[], id: string, body: string, now: number): Record<string, string> {
  const timestamp = String(Math.floor(now / SECOND))
  const content = utf8ToBytes(`${id}.${timestamp}.${body}`)
  const signatures = secrets.map((secret) => hmac(sha256, base64.decode(secret.slice(SECRET_PREFIX.length)), content))
  return {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signatures.map((signature) => `v1,${base64.encode(signature)}`).join(' '),
  }
}
