import { checkAddress } from '../notifications/address.ts'
import { type Refusal, refuseField } from '../protocol/refusal.ts'
import { settingsOf } from '../runtime/settings.ts'
import type { Call } from './call.ts'

/** Guards an address that a caller wants this server to call. `pointer` names its field. */
export function checkUrl({ env, request, origin }: Call, pointer: string, url: string): Refusal | null {
  const ownHosts = [request.url, origin].map((own) => new URL(own).hostname)
  const objection = checkAddress(url, { allowPrivate: settingsOf(env).PRIVATE_WEBHOOKS === 'allow', ownHosts })
  return objection === null ? null : refuseField(pointer, objection)
}
