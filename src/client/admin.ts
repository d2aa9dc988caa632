import { List } from './list.ts'
import type { Transport } from './transport.ts'
import type { CreatedToken, Member, OperatorLogEntry, Report, SignInCode, Stats, UpdateMemberBody } from './types.ts'

const memberPath = (id: string, rest = ''): string => `/admin/players/${encodeURIComponent(id)}${rest}`

/**
 * For whoever runs the server. The client's token must be the operator's secret.
 *
 * @example
 * const { admin } = new Postcard({ url: 'http://127.0.0.1:8787', token: process.env.POSTCARD_OPERATOR_SECRET })
 * for await (const { id, name } of admin.players('ada')) console.log(id, name)
 */
export class Admin {
  readonly #transport: Transport

  constructor(transport: Transport) {
    this.#transport = transport
  }

  /** Newest first. `search` is part of a name, or an id. */
  players(search?: string): List<Member> {
    return new List(this.#transport, '/admin/players', { q: search })
  }

  player(id: string): Promise<Member> {
    return this.#transport.json('GET', memberPath(id))
  }

  updatePlayer(id: string, changes: UpdateMemberBody): Promise<Member> {
    return this.#transport.json('PATCH', memberPath(id), { body: changes })
  }

  /** It signs in one device, within a day. */
  createSignInCode(id: string): Promise<SignInCode> {
    return this.#transport.json('POST', memberPath(id, '/sign-in-codes'))
  }

  createToken(id: string, name: string): Promise<CreatedToken> {
    return this.#transport.json('POST', memberPath(id, '/tokens'), { body: { name }, repeat: 'once' })
  }

  /** Open ones first. */
  reports(): List<Report> {
    return new List(this.#transport, '/admin/reports')
  }

  closeReport(id: string, closed = true): Promise<Report> {
    return this.#transport.json('PATCH', `/admin/reports/${encodeURIComponent(id)}`, { body: { closed } })
  }

  /** Stops every clock. */
  async pause(message: string): Promise<void> {
    await this.#transport.text('PUT', '/admin/pause', { body: { message } })
  }

  async resume(): Promise<void> {
    await this.#transport.text('DELETE', '/admin/pause')
  }

  stats(): Promise<Stats> {
    return this.#transport.json('GET', '/admin/stats')
  }

  /** Newest first. */
  log(): List<OperatorLogEntry> {
    return new List(this.#transport, '/admin/log')
  }
}
