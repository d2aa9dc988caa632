import { type Refusal, refuse } from '../protocol/refusal.ts'
import { digest } from '../protocol/secrets.ts'

export interface KeyUse {
  key: string
  fingerprint: string
}

/** `request` must be parsed already, so that its spelling, spacing and order of fields make no difference. */
export function keyUse(key: string | null, request: object): KeyUse | null {
  return key === null ? null : { key, fingerprint: digest(JSON.stringify(request)) }
}

export function keyReused(): Refusal {
  return refuse(
    'idempotency-key-reused',
    'This Idempotency-Key was used before, with another body. Use a new key for a new request.',
  )
}
