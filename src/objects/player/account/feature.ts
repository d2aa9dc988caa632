import { RpcTarget } from 'cloudflare:workers'
import type { Member, UpdateMemberBody } from '../../../protocol/operator.ts'
import type { PublicPlayer } from '../../../protocol/people.ts'
import type { Player, SignedUp, UpdateMeBody } from '../../../protocol/players.ts'
import type { Outcome } from '../../../protocol/refusal.ts'
import { accept, notFound } from '../../../protocol/refusal.ts'
import type { Identity } from '../../caller.ts'
import type { PlayerCore } from '../core.ts'
import type { Account } from './account.ts'
import { describeAccount, describeMember, describeToOthers, editAccount, newAccount, profileOf } from './account.ts'

/** The account itself, from signing up to deleting it. */
export class AccountFeature extends RpcTarget {
  readonly #core: PlayerCore

  constructor(core: PlayerCore) {
    super()
    this.#core = core
    core.add({ erase: () => core.account.erase() })
  }

  signUp(id: string, name: string): Promise<Outcome<SignedUp>> {
    const { account, tokens } = this.#core
    return this.#core.commit((now) => {
      const made = newAccount(id, name, now)
      account.save(made)
      const { token } = tokens.issue(id, { name: 'First token', scope: 'full', match: null }, now)
      return accept({ player: describeAccount(made, now), token })
    })
  }

  get(who: Identity): Promise<Outcome<Player>> {
    return this.#core.as(who, (now) => accept(describeAccount(this.#core.account.load(), now)))
  }

  /** Null for a player who is no more. */
  describeToOthers(): PublicPlayer | null {
    const account = this.#core.account.findLive()
    return account && describeToOthers(account)
  }

  describeToOperator(): Outcome<Member> {
    const account = this.#core.account.findLive()
    return account
      ? accept(describeMember(account, this.#core.tokens.lastUse() ?? account.createdAt))
      : notFound('player')
  }

  update(who: Identity, body: UpdateMeBody): Promise<Outcome<Player>> {
    return this.#core.commitAs(who, (now) => {
      const [refusal] = this.#core.features.flatMap((feature) => feature.checkUpdate?.(body) ?? [])
      return refusal ?? accept(describeAccount(this.#edit(body, now), now))
    })
  }

  updateAsOperator(body: UpdateMemberBody): Promise<Outcome<Member>> {
    return this.#core.commit((now) => {
      if (this.#core.account.findLive()) this.#edit(body, now)
      return this.describeToOperator()
    })
  }

  delete(who: Identity): Promise<Outcome<null>> {
    return this.#core.commitAs(who, (now) => {
      for (const feature of this.#core.features.toReversed()) feature.erase(now)
      return accept(null)
    })
  }

  #edit(wanted: UpdateMeBody & UpdateMemberBody, now: number): Account {
    const { account, features } = this.#core
    const before = account.load()
    const after = editAccount(before, wanted, now)
    if (after !== before) account.save(after)
    if (after.revision === before.revision) return after
    const isRenamed = profileOf(after).name !== profileOf(before).name
    for (const feature of features) feature.onProfileChanged?.(isRenamed, now)
    return after
  }
}
