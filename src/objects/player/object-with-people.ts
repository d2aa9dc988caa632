import type { Profile } from '../../match/state.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import type { Block, Opponent, OpponentsQuery, PublicPlayer } from '../../protocol/people.ts'
import { accept, type Outcome } from '../../protocol/refusal.ts'
import type { Identity } from '../caller.ts'
import { describeAccount } from './account.ts'
import { ObjectWithSignIn } from './sign-in/object-with-sign-in.ts'

/** What can be asked of a player about other players, and by them. */
export abstract class ObjectWithPeople extends ObjectWithSignIn {
  /** Null for a player who is no more. */
  describeToOthers(): PublicPlayer | null {
    const account = this.stored.liveAccount()
    if (!account) return null
    const { awayUntil: _, ...player } = describeAccount(account, Date.now())
    return player
  }

  /** Gives the profile for the seat that is to be reserved, or null for a player who is no more. */
  holdInvitation(sender: string, match: string): Outcome<Profile | null> {
    const account = this.stored.liveAccount()
    if (!account || this.stored.inbox.revisionOf(match) !== null) return accept(account)
    return this.stored.people.invitations.hold(account, sender, match, Date.now()) ?? accept(account)
  }

  releaseInvitation(match: string): void {
    if (this.stored.liveAccount()) this.stored.people.invitations.release(match)
  }

  hasBlocked(player: string): boolean {
    return this.stored.liveAccount() !== null && this.stored.people.blocks.has(player)
  }

  block(who: Identity, other: PublicPlayer): Promise<Outcome<null>> {
    return this.stored.as(who, (now) => this.stored.people.blocks.add(other, now))
  }

  unblock(who: Identity, player: string): Promise<Outcome<null>> {
    return this.stored.as(who, () => this.stored.people.blocks.remove(player))
  }

  listBlocks(who: Identity, query: PageQuery): Promise<Outcome<Page<Block>>> {
    return this.stored.as(who, () => accept(this.stored.people.blocks.list(query)))
  }

  listOpponents(who: Identity, query: OpponentsQuery): Promise<Outcome<Page<Opponent>>> {
    return this.stored.as(who, () => accept(this.stored.people.opponents.list(query)))
  }
}
