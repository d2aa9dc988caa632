import { RpcTarget } from 'cloudflare:workers'
import { scaled } from '../../../limits/prices.ts'
import type { Profile } from '../../../match/state.ts'
import type { Page, PageQuery } from '../../../protocol/common.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import type { Block, Opponent, OpponentsQuery, PublicPlayer } from '../../../protocol/people.ts'
import type { Outcome } from '../../../protocol/refusal.ts'
import { accept } from '../../../protocol/refusal.ts'
import type { Identity } from '../../caller.ts'
import { profileOf } from '../account/account.ts'
import type { AdmissionsFeature } from '../admissions/feature.ts'
import type { PlayerCore } from '../core.ts'
import type { InboxFeature } from '../inbox/feature.ts'
import { Blocks } from './blocks.ts'
import type { Inviter } from './invitations.ts'
import { Invitations } from './invitations.ts'
import { Opponents } from './opponents.ts'

/** What a player knows of other players: whom they have played, whom they have blocked, and who may invite them. */
export class PeopleFeature extends RpcTarget {
  readonly invitations: Invitations
  readonly #core: PlayerCore
  readonly #inbox: InboxFeature
  readonly #admissions: AdmissionsFeature
  readonly #blocks: Blocks
  readonly #opponents: Opponents

  constructor(core: PlayerCore, inbox: InboxFeature, admissions: AdmissionsFeature) {
    super()
    this.#core = core
    this.#inbox = inbox
    this.#admissions = admissions
    this.#blocks = new Blocks(core.database)
    this.#opponents = new Opponents(core.database)
    this.invitations = new Invitations(core, this.#blocks)
    core.add({
      blocked: () => this.#blocks.all(),
      onMatchNews: ({ match, entry, earlier }) => {
        this.invitations.note(match, earlier.entry, entry)
        if (entry) this.#opponents.note(earlier.entry, entry)
      },
      erase: () => {
        for (const part of [this.#blocks, this.#opponents, this.invitations]) part.erase()
      },
    })
  }

  /** Gives the profile for the seat that is to be reserved, or null for a player who is no more. */
  holdInvitation(sender: Inviter, match: string): Outcome<Profile | null> {
    const account = this.#core.account.findLive()
    if (!account) return accept(null)
    const isRepeat = this.#inbox.played.revisionOf(match) !== null
    return (isRepeat ? null : this.invitations.hold(account, sender, match, Date.now())) ?? accept(profileOf(account))
  }

  releaseInvitation(match: string): void {
    this.invitations.release(match)
  }

  block(who: Identity, other: PublicPlayer): Promise<Outcome<null>> {
    return this.#core.commitAs(who, (now) =>
      this.#blocks.has(other.id) ? accept(null) : (this.#blocks.add(other, now) ?? this.#tellMatches(other.id, now)),
    )
  }

  unblock(who: Identity, player: string): Promise<Outcome<null>> {
    return this.#core.commitAs(who, (now) => {
      if (!this.#blocks.has(player)) return accept(null)
      this.#blocks.remove(player)
      return this.#tellMatches(player, now)
    })
  }

  /** Counts a report against the day's, and gives the name under which it is made. */
  takeReport(who: Identity): Promise<Outcome<string>> {
    const { account, counts } = this.#core
    return this.#core.as(who, (now) => {
      const { name, trusted } = account.load()
      return counts.take('reports', scaled(LIMITS.reportsPerDay, trusted), now) ?? accept(name)
    })
  }

  listBlocks(who: Identity, query: PageQuery): Promise<Outcome<Page<Block>>> {
    return this.#core.as(who, () => accept(this.#blocks.list(query)))
  }

  listOpponents(who: Identity, query: OpponentsQuery): Promise<Outcome<Page<Opponent>>> {
    return this.#core.as(who, () => accept(this.#opponents.list(query)))
  }

  #tellMatches(other: string, now: number): Outcome<null> {
    const { played, organised, outbox } = this.#inbox
    this.#core.account.revise()
    const notYetListed = [...this.invitations.from(other), ...this.#admissions.pending()]
    outbox.add([...notYetListed, ...played.matchesTouching(other), ...organised.waiting()], now)
    return accept(null)
  }
}
