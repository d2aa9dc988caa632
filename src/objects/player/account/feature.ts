import { RpcTarget } from 'cloudflare:workers'
import type { PublicPlayer } from '../../../protocol/people.ts'
import type { Player, SignedUp, UpdateMeBody } from '../../../protocol/players.ts'
import type { Outcome } from '../../../protocol/refusal.ts'
import { accept } from '../../../protocol/refusal.ts'
import type { Identity } from '../../caller.ts'
import type { PlayerCore } from '../core.ts'
import { describeAccount, editAccount, newAccount } from './account.ts'

/** The account itself, from signing up to deleting it. */
export class AccountFeature extends RpcTarget {
  readonly #core: PlayerCore

  constructor(core: PlayerCore) {
    super()
    this.#core = core
    core.add({ erase: () => core.account.erase() })
  }

  signUp(id: string, name: string): SignedUp {
    const { database, account, tokens } = this.#core
    const now = Date.now()
    const made = newAccount(id, name, now)
    return database.transaction(() => {
      account.save(made)
      const { token } = tokens.issue(id, { name: 'First token', scope: 'full', match: null }, now)
      return { player: describeAccount(made, now), token }
    })
  }

  get(who: Identity): Promise<Outcome<Player>> {
    return this.#core.as(who, (now) => accept(describeAccount(this.#core.account.load(), now)))
  }

  /** Null for a player who is no more. */
  describeToOthers(): PublicPlayer | null {
    const account = this.#core.account.findLive()
    if (!account) return null
    const { awayUntil: _, ...player } = describeAccount(account, Date.now())
    return player
  }

  update(who: Identity, body: UpdateMeBody): Promise<Outcome<Player>> {
    const { account, features } = this.#core
    return this.#core.commitAs(who, (now) => {
      const before = account.load()
      const after = editAccount(before, body, now)
      if (after !== before) account.save(after)
      if (after.revision !== before.revision)
        for (const feature of features) feature.onProfileChanged?.(after.name !== before.name, now)
      return accept(describeAccount(after, now))
    })
  }

  delete(who: Identity): Promise<Outcome<null>> {
    return this.#core.commitAs(who, (now) => {
      for (const feature of this.#core.features.toReversed()) feature.erase(now)
      return accept(null)
    })
  }
}
