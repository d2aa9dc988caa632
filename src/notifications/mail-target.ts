import type { BaseTarget } from './endpoint.ts'

/** One of a player's addresses. A `former` one is kept only until it has been told of its replacement. */
export interface MailTarget extends BaseTarget {
  channel: 'mail'
  address: string
  role: 'unconfirmed' | 'confirmed' | 'former'
  /** The secrets in the links of its mails. */
  secrets: { confirm: string; unsubscribe: string }
  /** When its confirmation was last asked for. */
  askedAt: number
  /** The part of a reply address that leads to the player. */
  route: string
  digest: { nextAt: number | null; lastAt: number }
}
