import { RpcTarget } from 'cloudflare:workers'
import type { Page, PageQuery } from '../../../protocol/common.ts'
import type { Outcome } from '../../../protocol/refusal.ts'
import { accept, notFound } from '../../../protocol/refusal.ts'
import type { CreatedToken, Grant, Token } from '../../../protocol/tokens.ts'
import type { Identity } from '../../caller.ts'
import type { PlayerCore } from '../core.ts'
import type { InboxFeature } from '../inbox/feature.ts'

/** Checking, making and revoking the player's tokens. */
export class TokensFeature extends RpcTarget {
  readonly #core: PlayerCore

  constructor(core: PlayerCore, { outbox }: InboxFeature) {
    super()
    this.#core = core
    const { tokens } = core
    core.add({
      onTokenRevoked: (token, now) => outbox.add(tokens.uses(token), now, token),
      erase(now) {
        outbox.add(tokens.uses(), now)
        tokens.erase()
      },
    })
  }

  identify(hash: string): Identity | null {
    const { scheduler, account, tokens } = this.#core
    scheduler.arm()
    const player = account.find()
    return player && tokens.identify(player, hash, Date.now())
  }

  issue(who: Identity, grant: Grant): Promise<Outcome<CreatedToken>> {
    const { tokens } = this.#core
    return this.#core.as(who, (now) => tokens.checkRoom() ?? accept(tokens.issue(who.player, grant, now)))
  }

  /** Not held to the limit on tokens, since a player who has lost them all cannot revoke one to make room. */
  recover(name: string): Outcome<CreatedToken> {
    const account = this.#core.account.findLive()
    if (!account) return notFound('player')
    return accept(this.#core.tokens.issue(account.id, { name, scope: 'full', match: null }, Date.now()))
  }

  list(who: Identity, query: PageQuery): Promise<Outcome<Page<Token>>> {
    return this.#core.as(who, () => accept(this.#core.tokens.list(query, who.token)))
  }

  revoke(who: Identity, id: string): Promise<Outcome<null>> {
    return this.#core.commitAs(who, (now) => this.#core.tokens.revoke(id, now))
  }

  noteSocket(who: Identity, match: string): Promise<Outcome<null>> {
    return this.#core.as(who, () => {
      this.#core.tokens.noteUse(who.token, match)
      return accept(null)
    })
  }
}
