import type { Transport } from './transport.ts'
import type { PasskeyRequestOptions, SignedUp, SignInCode, UsedCredential } from './types.ts'

/**
 * Reads what a person typed or pasted to sign in: a one-time code, its link, or a token. `url` is the link's
 * server. It gives null for anything else.
 */
export function parseSignIn(text: string): { kind: 'code' | 'token'; secret: string; url: string | null } | null {
  const [, url = null, rest = ''] = /^(?:(https?:\/\/[^/\s]+)\S*#)?(.*)$/s.exec(text.trim()) ?? []
  const bare = rest.replace(/[^\p{L}\p{N}]/gu, '')
  if (/^pc_[\w-]+$/.test(rest)) return url ? null : { kind: 'token', secret: rest, url }
  return /^[a-z\d]{12}$/i.test(bare) ? { kind: 'code', secret: bare, url } : null
}

/**
 * Getting a token for another device of a player's own.
 *
 * @example
 * const { code } = await phone.signIn.createCode()
 * const { token } = await new Postcard({ url }).signIn.withCode(code, 'Laptop')
 */
export class SignIn {
  readonly #transport: Transport

  constructor(transport: Transport) {
    this.#transport = transport
  }

  /** It works once, for 10 minutes. */
  createCode(): Promise<SignInCode> {
    return this.#transport.json('POST', '/me/sign-in-codes')
  }

  /** For `navigator.credentials.get()`. */
  passkeyOptions(): Promise<PasskeyRequestOptions> {
    return this.#transport.json('POST', '/sign-in/passkey/options')
  }

  withPasskey(credential: UsedCredential, name: string): Promise<SignedUp> {
    return this.#transport.json('POST', '/sign-in/passkey', { body: { credential, name }, repeat: 'once' })
  }

  /** Has a code mailed to the address, if a player has confirmed it. It does not say whether one has. */
  async byEmail(address: string): Promise<void> {
    await this.#transport.text('POST', '/sign-in/email', { body: { address }, repeat: 'once' })
  }

  /** `name` is what the new token is called. */
  withCode(code: string, name: string): Promise<SignedUp> {
    return this.#transport.json('POST', '/sign-in/code', { body: { code, name }, repeat: 'once' })
  }
}
