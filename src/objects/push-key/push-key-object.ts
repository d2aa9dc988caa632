import { DurableObject } from 'cloudflare:workers'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { base64urlnopad } from '@scure/base'
import { SECOND } from '../../protocol/durations.ts'
import type { Env } from '../env.ts'
import { HEADERS_KEPT, isFresh, VALID_FOR, type VapidHeader } from './push-key.ts'

const ECDSA = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' }

function publicKeyOf({ x = '', y = '' }: JsonWebKey): string {
  // The uncompressed form of a point.
  return base64urlnopad.encode(Uint8Array.of(4, ...base64urlnopad.decode(x), ...base64urlnopad.decode(y)))
}

function jwtPart(fields: object): string {
  return base64urlnopad.encode(utf8ToBytes(JSON.stringify(fields)))
}

/** Makes and keeps the server's VAPID key (RFC 8292), which never leaves it. A new key would end every subscription. */
export class PushKeyObject extends DurableObject<Env> {
  async publicKey(): Promise<string> {
    return publicKeyOf(await this.#key())
  }

  /** Apple allows a server one new token an hour, so each is stored, and shared by all players. */
  async authorization(audience: string, subject: string): Promise<VapidHeader> {
    const [key, now, name] = [await this.#key(), Date.now(), `${audience} ${subject}`]
    const known = this.#headers().get(name)
    if (isFresh(known, now)) return known

    const claims = { aud: audience, sub: subject, exp: Math.floor((now + VALID_FOR) / SECOND) }
    const unsigned = `${jwtPart({ typ: 'JWT', alg: 'ES256' })}.${jwtPart(claims)}`
    const signer = await crypto.subtle.importKey('jwk', key, ECDSA, false, ['sign'])
    const signature = base64urlnopad.encode(
      new Uint8Array(await crypto.subtle.sign(ECDSA, signer, utf8ToBytes(unsigned))),
    )
    const fresh = new Map([...this.#headers()].filter(([, header]) => isFresh(header, now)))
    const header = fresh.get(name) ?? { value: `vapid t=${unsigned}.${signature}, k=${publicKeyOf(key)}`, madeAt: now }
    if (fresh.size < HEADERS_KEPT) this.ctx.storage.kv.put('headers', fresh.set(name, header))
    return header
  }

  #headers(): Map<string, VapidHeader> {
    return this.ctx.storage.kv.get('headers') ?? new Map()
  }

  async #key(): Promise<JsonWebKey> {
    const { kv } = this.ctx.storage
    const stored = kv.get<JsonWebKey>('key')
    if (stored) return stored
    const pair = await crypto.subtle.generateKey(ECDSA, true, ['sign'])
    const made = 'privateKey' in pair ? await crypto.subtle.exportKey('jwk', pair.privateKey) : null
    if (made === null || made instanceof ArrayBuffer) throw new Error('The runtime made no key pair.')
    // Another call may have made one meanwhile, and given it out.
    const key = kv.get<JsonWebKey>('key') ?? made
    kv.put('key', key)
    return key
  }
}
