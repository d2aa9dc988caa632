import type { Transport } from './transport.ts'
import type { Email, EmailLink, PushTest } from './types.ts'

/**
 * The player's mail address, and the links that are mailed to it. A link's `code` is what follows its `#`.
 *
 * @example
 * await postcard.mail.setAddress('ada@example.org')
 * await postcard.notifications.update({ playByMail: true, timeZone: 'Europe/London' })
 */
export class Mail {
  readonly #transport: Transport

  constructor(transport: Transport) {
    this.#transport = transport
  }

  /** Throws `not-found` if the player has given none. */
  address(): Promise<Email> {
    return this.#transport.json('GET', '/me/email')
  }

  /** Mails it a link, by which it is confirmed. */
  setAddress(address: string): Promise<Email> {
    return this.#transport.json('PUT', '/me/email', { body: { address }, repeat: 'once' })
  }

  async removeAddress(): Promise<void> {
    await this.#transport.text('DELETE', '/me/email')
  }

  test(): Promise<PushTest> {
    return this.#transport.json('POST', '/me/email/test', { repeat: 'once' })
  }

  previewLink(code: string): Promise<EmailLink> {
    return this.#transport.json('POST', '/email/preview', { body: { code } })
  }

  async confirm(code: string): Promise<void> {
    await this.#transport.text('POST', '/email/confirm', { body: { code }, repeat: 'once' })
  }

  async unsubscribe(code: string): Promise<void> {
    await this.#transport.text('POST', `/email/unsubscribe?code=${encodeURIComponent(code)}`)
  }
}
