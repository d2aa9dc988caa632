import type { WebhookTarget } from '../../../notifications/webhooks/webhook.ts'
import type { Page } from '../../../protocol/common.ts'
import { pageOf } from '../../../protocol/common.ts'
import type { Outcome } from '../../../protocol/refusal.ts'
import { accept, notFound } from '../../../protocol/refusal.ts'
import type { CreatedWebhook, Webhook, WebhooksQuery } from '../../../protocol/webhooks.ts'
import type { Database } from '../../../runtime/database.ts'
import { keyReused } from '../../../runtime/idempotency.ts'
import { Table } from '../../../runtime/table.ts'
import type { Identity, Keyed } from '../../caller.ts'
import type { Webhooks } from '../../delivery/webhooks.ts'
import type { Env } from '../../env.ts'
import { findMatch, matchAt } from '../../ids.ts'
import type { Tokens } from '../tokens/tokens.ts'

type Home = { number: number; id: string; match_id: string | null }

const TABLE = 'CREATE TABLE webhook_homes (number INTEGER PRIMARY KEY, id TEXT NOT NULL, match_id TEXT, made_with TEXT)'
const VISIBLE = "(?1 = 'full' OR made_with = ?2)"

/** Knows which object keeps each of a player's webhooks, so that they can be found by id, listed and revoked. */
export class WebhookDirectory {
  readonly #table: Table
  readonly #env: Env
  readonly #tokens: Tokens
  readonly #own: Webhooks

  constructor(database: Database, env: Env, tokens: Tokens, own: Webhooks) {
    this.#table = new Table(database, TABLE)
    this.#env = env
    this.#tokens = tokens
    this.#own = own
  }

  async add(target: WebhookTarget): Promise<Outcome<Keyed<CreatedWebhook>>> {
    const { id, match, madeWith, fingerprint } = target
    if (match !== null && !findMatch(this.#env, match)) return notFound('match')
    const earlier = fingerprint ? this.#table.first<Home>('SELECT * FROM webhook_homes WHERE id = ?', id) : null
    if (earlier && earlier.match_id !== match) return keyReused()
    // Noted first, so that no webhook can exist that its owner cannot find.
    if (!earlier) {
      this.#table.run('INSERT INTO webhook_homes (id, match_id, made_with) VALUES (?, ?, ?)', id, match, madeWith)
    }
    if (match !== null && madeWith !== null) this.#tokens.noteUse(madeWith, match)
    const added = match === null ? this.#own.add(target) : await matchAt(this.#env, match).addWebhook(target)
    if (!added.ok && added.code !== 'idempotency-key-reused') this.#forget(id)
    return added
  }

  /** Gives the match that keeps this webhook, or null if the player's own object does. */
  locate({ scope, token }: Identity, id: string): Outcome<string | null> {
    const home = this.#table.first<Home>(`SELECT * FROM webhook_homes WHERE ${VISIBLE} AND id = ?3`, scope, token, id)
    return home ? accept(home.match_id) : notFound('webhook')
  }

  async list({ player, scope, token }: Identity, { match, cursor, limit }: WebhooksQuery): Promise<Page<Webhook>> {
    const homes = this.#table.all<Home>(
      `SELECT * FROM webhook_homes WHERE ${VISIBLE} AND (?3 IS NULL OR match_id = ?3) AND number > ?4 ORDER BY number LIMIT ?5`,
      ...[scope, token, match ?? null, Number(cursor ?? 0), limit + 1],
    )
    const { items, next } = pageOf(
      homes,
      limit,
      (home) => home,
      ({ number }) => String(number),
    )
    const objects = [...new Set(items.map((home) => home.match_id))]
    const lists = objects.map((id) =>
      id === null ? this.#own.list(player) : matchAt(this.#env, id).listWebhooks(player),
    )
    const kept: Webhook[] = (await Promise.all(lists)).flat()
    // A home without its webhook is that of a seat which the player has left.
    return { items: items.flatMap((home) => kept.filter(({ id }) => id === home.id)), next }
  }

  async remove(who: Identity, id: string): Promise<Outcome<null>> {
    const match = this.locate(who, id)
    if (!match.ok) return match
    if (match.value === null) this.#own.remove(id)
    else await matchAt(this.#env, match.value).removeWebhook(id)
    this.#forget(id)
    return accept(null)
  }

  /** Each object drops this token's webhooks when it hears that it is revoked. */
  forgetMadeWith(token: string): void {
    this.#table.run('DELETE FROM webhook_homes WHERE made_with = ?', token)
  }

  erase(): void {
    this.#table.drop()
  }

  #forget(id: string): void {
    this.#table.run('DELETE FROM webhook_homes WHERE id = ?', id)
  }
}
