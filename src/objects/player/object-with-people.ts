import type { Profile } from '../../match/state.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import type { Block, Opponent, OpponentsQuery, PublicPlayer } from '../../protocol/people.ts'
import { accept, type Outcome } from '../../protocol/refusal.ts'
import type { Identity } from '../caller.ts'
import { type Account, describeAccount } from './account.ts'
import type { Inbox } from './inbox.ts'
import type { People } from './people.ts'
import { ObjectWithSignIn } from './sign-in/object-with-sign-in.ts'

export interface PeopleParts {
  people: People
  inbox: Inbox
  /** Null if the account is deleted, or was never made. */
  liveAccount(): Account | null
  /** Does the work, unless the caller's token has been revoked. */
  as<Value>(who: Identity, work: (now: number) => Outcome<Value>): Promise<Outcome<Value>>
}

/** What can be asked of a player about other players, and by them. */
export abstract class ObjectWithPeople extends ObjectWithSignIn {
  protected abstract readonly peopleParts: PeopleParts

  /** Null for a player who is no more. */
  describeToOthers(): PublicPlayer | null {
    const account = this.peopleParts.liveAccount()
    if (!account) return null
    const { awayUntil: _, ...player } = describeAccount(account, Date.now())
    return player
  }

  /** Gives the profile for the seat that is to be reserved, or null for a player who is no more. */
  holdInvitation(sender: string, match: string): Outcome<Profile | null> {
    const account = this.peopleParts.liveAccount()
    if (!account || this.peopleParts.inbox.revisionOf(match) !== null) return accept(account)
    return this.peopleParts.people.invitations.hold(account, sender, match, Date.now()) ?? accept(account)
  }

  releaseInvitation(match: string): void {
    if (this.peopleParts.liveAccount()) this.peopleParts.people.invitations.release(match)
  }

  hasBlocked(player: string): boolean {
    return this.peopleParts.liveAccount() !== null && this.peopleParts.people.blocks.has(player)
  }

  block(who: Identity, other: PublicPlayer): Promise<Outcome<null>> {
    return this.peopleParts.as(who, (now) => this.peopleParts.people.blocks.add(other, now))
  }

  unblock(who: Identity, player: string): Promise<Outcome<null>> {
    return this.peopleParts.as(who, () => this.peopleParts.people.blocks.remove(player))
  }

  listBlocks(who: Identity, query: PageQuery): Promise<Outcome<Page<Block>>> {
    return this.peopleParts.as(who, () => accept(this.peopleParts.people.blocks.list(query)))
  }

  listOpponents(who: Identity, query: OpponentsQuery): Promise<Outcome<Page<Opponent>>> {
    return this.peopleParts.as(who, () => accept(this.peopleParts.people.opponents.list(query)))
  }
}
