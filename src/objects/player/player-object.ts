import { DurableObject } from 'cloudflare:workers'
import type { Profile } from '../../match/state.ts'
import type { Page } from '../../protocol/common.ts'
import { isoTime } from '../../protocol/durations.ts'
import type { Player, SignedUp } from '../../protocol/players.ts'
import { accept, type Outcome } from '../../protocol/refusal.ts'
import type { Webhook, WebhooksQuery } from '../../protocol/webhooks.ts'
import type { Endpoint } from '../../webhooks/endpoint.ts'
import type { Identity } from '../caller.ts'
import { Database } from '../database.ts'
import type { Env } from '../env.ts'
import { type KeyUse, keyReused } from '../idempotency.ts'
import { newMatchId } from '../ids.ts'
import { PLAYER_MIGRATIONS } from './migrations.ts'
import { Tokens } from './tokens.ts'
import { WebhookDirectory } from './webhook-directory.ts'

interface Account extends Profile {
  createdAt: number
}

export class PlayerObject extends DurableObject<Env> {
  readonly #database = new Database(this.ctx.storage, PLAYER_MIGRATIONS)
  readonly #tokens = new Tokens(this.#database)
  readonly #webhooks = new WebhookDirectory(this.#database, this.env)

  signUp(id: string, name: string): SignedUp {
    const now = Date.now()
    const token = this.#database.create(() => {
      this.#database.run('INSERT INTO account VALUES (1, ?)', JSON.stringify({ id, name, createdAt: now }))
      return this.#tokens.issue(id, { name: 'First token', scope: 'full', match: null }, now)
    })
    return { player: this.me(), token }
  }

  identify(hash: string): Identity | null {
    return this.#database.exists ? this.#tokens.identify(this.#account().id, hash) : null
  }

  me(): Player {
    const { id, name, createdAt } = this.#account()
    return { id, name, createdAt: isoTime(createdAt), awayUntil: null }
  }

  /** Gives the id for a new match: the same one each time for the same key. */
  admitHost(use: KeyUse | null): Outcome<{ profile: Profile; match: string }> {
    const profile = this.#account()
    const earlier =
      use &&
      this.#database.first<{ fingerprint: string; match_id: string }>('SELECT * FROM creations WHERE key = ?', use.key)
    if (earlier)
      return earlier.fingerprint === use.fingerprint ? accept({ profile, match: earlier.match_id }) : keyReused()
    const match = newMatchId(this.env)
    if (use) this.#database.run('INSERT INTO creations VALUES (?, ?, ?)', use.key, use.fingerprint, match)
    return accept({ profile, match })
  }

  addWebhook(endpoint: Endpoint): Promise<Outcome<Webhook>> {
    return this.#webhooks.add(endpoint)
  }

  listWebhooks(identity: Identity, query: WebhooksQuery): Promise<Page<Webhook>> {
    return this.#webhooks.list(identity, query)
  }

  removeWebhook(identity: Identity, id: string): Promise<Outcome<null>> {
    return this.#webhooks.remove(identity, id)
  }

  #account(): Account {
    const [account] = this.#database.allJson<Account>('SELECT json FROM account')
    if (!account) throw new Error('The player has no account.')
    return account
  }
}
