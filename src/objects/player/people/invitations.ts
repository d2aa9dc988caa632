import { needsOf } from '../../../match/needs.ts'
import type { Notice } from '../../../notifications/notices.ts'
import { MINUTE } from '../../../protocol/durations.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import type { Refusal } from '../../../protocol/refusal.ts'
import { limitReached, refuse } from '../../../protocol/refusal.ts'
import { isolate } from '../../../protocol/wording.ts'
import { dayOf } from '../../../runtime/daily-counts.ts'
import { Table } from '../../../runtime/table.ts'
import { limitsOf } from '../../limits-of.ts'
import type { InboxEntry } from '../../updates.ts'
import type { Account } from '../account/account.ts'
import { describeToOthers } from '../account/account.ts'
import type { PlayerCore } from '../core.ts'
import type { Blocks } from './blocks.ts'

/** An invitation has a row from the moment that it is allowed until it is answered. `at` is null once the inbox has it. */
const TABLE = 'CREATE TABLE invitations (match_id TEXT PRIMARY KEY, sender TEXT NOT NULL, at INTEGER) WITHOUT ROWID'
const SENDERS_TABLE =
  'CREATE TABLE senders (player TEXT PRIMARY KEY, accepted INTEGER NOT NULL, told_day INTEGER) WITHOUT ROWID'

// An invitation that no match has confirmed by then belongs to a request that was cut off.
const HELD_FOR = 10 * MINUTE

export interface Inviter {
  id: string
  isTrusted: boolean
}

type Seated = Pick<InboxEntry, 'summary' | 'seat'>

/** Who invited the player to this match. */
function senderOf({ summary }: Seated): string | null {
  return summary.organiser ? summary.organiser.player : (summary.seats[summary.host]?.player ?? null)
}

function isReserved({ summary, seat }: Seated): boolean {
  return summary.seats[seat]?.kind === 'reserved'
}

/** Decides who may invite a player, and of whose invitations push and mail tell. */
export class Invitations {
  readonly #core: PlayerCore
  readonly #held: Table
  readonly #senders: Table
  readonly #blocks: Blocks

  constructor(core: PlayerCore, blocks: Blocks) {
    this.#core = core
    this.#held = new Table(core.database, TABLE)
    this.#senders = new Table(core.database, SENDERS_TABLE)
    this.#blocks = blocks
  }

  /** Makes room for an invitation to a match that is about to be made. A block reads the same as a closed door. */
  hold(account: Account, { id: sender, isTrusted }: Inviter, match: string, now: number): Refusal | null {
    const { name, invitations } = describeToOthers(account)
    if (invitations === 'nobody' || this.#blocks.has(sender))
      return refuse('not-invitable', `${isolate(name)} is not taking invitations.`)
    this.#held.run('DELETE FROM invitations WHERE at < ?', now - HELD_FOR)
    const held = this.#held.all<{ match_id: string; sender: string }>('SELECT match_id, sender FROM invitations')
    if (held.some(({ match_id }) => match_id === match)) return null
    if (held.filter((invitation) => invitation.sender === sender).length >= LIMITS.invitationsFromOne)
      return limitReached(
        LIMITS.invitationsFromOne,
        `unanswered invitations from one sender, and ${isolate(name)} has them`,
      )
    if (held.length >= LIMITS.invitations)
      return limitReached(LIMITS.invitations, `unanswered invitations a player, and ${isolate(name)} has them`)
    const perDay = limitsOf(this.#core.env).allowance('invitationsToOne', isTrusted)
    if (this.#core.counts.take(`invitations from ${sender}`, perDay, now))
      return limitReached(perDay, `invitations a day to one player, and ${isolate(name)} has had them`)
    this.#held.run('INSERT INTO invitations VALUES (?, ?, ?)', match, sender, now)
    return null
  }

  from(sender: string): string[] {
    const query = 'SELECT match_id FROM invitations WHERE sender = ?'
    return this.#held.all<{ match_id: string }>(query, sender).map(({ match_id }) => match_id)
  }

  /** For a match that was not made after all. */
  release(match: string): void {
    this.#held.run('DELETE FROM invitations WHERE match_id = ? AND at IS NOT NULL', match)
  }

  /** Follows a match in the inbox from `before` to `now`. */
  note(match: string, before: InboxEntry | null, now: InboxEntry | null): void {
    if (now && needsOf(now) === 'accept') {
      if (!before) this.#held.run('INSERT OR REPLACE INTO invitations VALUES (?, ?, NULL)', match, senderOf(now) ?? '')
      return
    }
    if (before && !isReserved(before)) return
    const answered = this.#held.first<{ sender: string }>(
      'DELETE FROM invitations WHERE match_id = ? RETURNING sender',
      match,
    )
    if (answered && now && !isReserved(now))
      this.#senders.run('INSERT OR REPLACE INTO senders VALUES (?, 1, NULL)', answered.sender)
  }

  /**
   * The notices that push and mail may tell. From someone whom the player has never accepted, that is one invitation
   * a day, and neither its chat nor its end. Accounts cost nothing, so strangers have a daily limit together too.
   */
  screen(entry: InboxEntry, notices: Notice[], now: number): Notice[] {
    if (!isReserved(entry) || notices.length === 0) return notices
    const sender = senderOf(entry) ?? ''
    const known = this.#senders.first<{ accepted: number; told_day: number | null }>(
      'SELECT accepted, told_day FROM senders WHERE player = ?',
      sender,
    )
    if (known?.accepted) return notices
    const invitation = notices.filter(({ kind }) => kind === 'accept')
    if (invitation.length === 0 || known?.told_day === dayOf(now)) return []
    if (this.#core.counts.take('strangers', LIMITS.strangersToldPerDay, now)) return []
    this.#senders.run('INSERT OR REPLACE INTO senders VALUES (?, 0, ?)', sender, dayOf(now))
    return invitation
  }

  /** The matches that a digest may list, by the rule of `screen`. A cancelled invitation is not among them. */
  screenDigest<Match extends Seated>(matches: Match[]): Match[] {
    const strangers = new Set<string>()
    return matches.filter((match) => {
      const sender = senderOf(match) ?? ''
      if (!isReserved(match)) return true
      if (match.summary.status !== 'waiting' || strangers.has(sender)) return false
      if (this.#senders.first('SELECT 1 FROM senders WHERE player = ? AND accepted', sender)) return true
      return strangers.add(sender).size <= LIMITS.strangersToldPerDay
    })
  }

  erase(): void {
    this.#held.drop()
    this.#senders.drop()
  }
}
