import { List } from './list.ts'
import type { Transport } from './transport.ts'
import type { Block, FiledReport, Opponent, PublicPlayer, RatedPlayer, ReportBody } from './types.ts'

/** Other players: who they are, your record against them, and whom you have blocked. */
export class People {
  readonly #transport: Transport

  constructor(transport: Transport) {
    this.#transport = transport
  }

  get(id: string): Promise<RatedPlayer> {
    return this.#transport.json('GET', `/players/${encodeURIComponent(id)}`)
  }

  /**
   * Those whom you have played, latest first; or with `player`, that one alone.
   *
   * @example
   * const { items: [rival] } = await ada.people.opponents().page({ limit: 1 })
   * await ada.matches.create({ game: 'royal-towers', players: [rival.player] })
   */
  opponents(player?: string): List<Opponent> {
    return new List(this.#transport, '/me/opponents', { player })
  }

  /** The bot accounts that take invitations. */
  bots(): List<PublicPlayer> {
    return new List(this.#transport, '/bots')
  }

  /** Tells the operator. With `match`, they are shown that player's last messages in it. */
  report(report: ReportBody, { key }: { key?: string } = {}): Promise<FiledReport> {
    return this.#transport.json('POST', '/reports', { body: report, repeat: 'keyed', key })
  }

  blocks(): List<Block> {
    return new List(this.#transport, '/me/blocks')
  }

  async block(id: string): Promise<void> {
    await this.#transport.text('PUT', `/me/blocks/${encodeURIComponent(id)}`)
  }

  async unblock(id: string): Promise<void> {
    await this.#transport.text('DELETE', `/me/blocks/${encodeURIComponent(id)}`)
  }
}
