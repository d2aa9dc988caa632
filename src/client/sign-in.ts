import type { Transport } from './transport.ts'
import type { PasskeyRequestOptions, SignedUp, SignInCode, UsedCredential } from './types.ts'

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
