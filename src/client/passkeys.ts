import { List } from './list.ts'
import type { Transport } from './transport.ts'
import type { NewCredential, Passkey, PasskeyCreationOptions } from './types.ts'

/** A player's passkeys. A browser makes and uses them only on the server's own pages. */
export class Passkeys {
  readonly #transport: Transport

  constructor(transport: Transport) {
    this.#transport = transport
  }

  /** For `navigator.credentials.create()`. */
  options(): Promise<PasskeyCreationOptions> {
    return this.#transport.json('POST', '/me/passkeys/options')
  }

  add(credential: NewCredential, name: string): Promise<Passkey> {
    return this.#transport.json('POST', '/me/passkeys', { body: { name, credential }, repeat: 'once' })
  }

  list(): List<Passkey> {
    return new List(this.#transport, '/me/passkeys')
  }

  async remove(id: string): Promise<void> {
    await this.#transport.text('DELETE', `/me/passkeys/${encodeURIComponent(id)}`)
  }
}
