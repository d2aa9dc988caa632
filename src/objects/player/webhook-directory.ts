import { type Page, pageOf } from '../../protocol/common.ts'
import { accept, notFound, type Outcome } from '../../protocol/refusal.ts'
import type { Webhook, WebhooksQuery } from '../../protocol/webhooks.ts'
import type { Endpoint } from '../../webhooks/endpoint.ts'
import type { Identity } from '../caller.ts'
import type { Database } from '../database.ts'
import type { Env } from '../env.ts'
import { findMatch, matchAt } from '../ids.ts'
import type { Tokens } from './tokens.ts'

type Home = { number: number; id: string; match_id: string }

const VISIBLE = "(?1 = 'full' OR made_with = ?2)"

/** Knows which object keeps each of a player's webhooks, so that they can be found by id, listed and revoked. */
export class WebhookDirectory {
  readonly #database: Database
  readonly #env: Env
  readonly #tokens: Tokens

  constructor(database: Database, env: Env, tokens: Tokens) {
    this.#tokens = tokens
    this.#database = database
    this.#env = env
  }

  async add(endpoint: Endpoint): Promise<Outcome<Webhook>> {
    const match = findMatch(this.#env, endpoint.match ?? '')
    if (!match) return notFound('match')
    // Noted first, so that no webhook can exist that its owner cannot find.
    this.#database.run(
      'INSERT INTO webhook_homes (id, match_id, made_with) VALUES (?, ?, ?)',
      endpoint.id,
      endpoint.match,
      endpoint.madeWith,
    )
    if (endpoint.madeWith && endpoint.match) this.#tokens.noteUse(endpoint.madeWith, endpoint.match)
    const added = await match.addWebhook(endpoint)
    if (!added.ok) this.#forget(endpoint.id)
    return added
  }

  async list({ player, scope, token }: Identity, { match, cursor, limit }: WebhooksQuery): Promise<Page<Webhook>> {
    const homes = this.#database.all<Home>(
      `SELECT * FROM webhook_homes WHERE ${VISIBLE} AND (?3 IS NULL OR match_id = ?3) AND number > ?4 ORDER BY number LIMIT ?5`,
      scope,
      token,
      match ?? null,
      Number(cursor ?? 0),
      limit + 1,
    )
    const { items, next } = pageOf(
      homes,
      limit,
      (home) => home,
      ({ number }) => String(number),
    )
    const matches = [...new Set(items.map((home) => home.match_id))]
    const kept = (await Promise.all(matches.map((id) => matchAt(this.#env, id).listWebhooks(player)))).flat()
    return { items: items.flatMap((home) => kept.filter(({ id }) => id === home.id)), next }
  }

  async remove({ scope, token }: Identity, id: string): Promise<Outcome<null>> {
    const home = this.#database.first<Home>(
      `SELECT * FROM webhook_homes WHERE ${VISIBLE} AND id = ?3`,
      scope,
      token,
      id,
    )
    if (!home) return notFound('webhook')
    await matchAt(this.#env, home.match_id).removeWebhook(id)
    this.#forget(id)
    return accept(null)
  }

  forgetMadeWith(token: string): void {
    this.#database.run('DELETE FROM webhook_homes WHERE made_with = ?', token)
  }

  #forget(id: string): void {
    this.#database.run('DELETE FROM webhook_homes WHERE id = ?', id)
  }
}
