import { needsOf } from '../../match/needs.ts'
import type { Notice } from '../../notifications/notices.ts'
import { MINUTE } from '../../protocol/durations.ts'
import { LIMITS } from '../../protocol/limits.ts'
import { limitReached, type Refusal, refuse } from '../../protocol/refusal.ts'
import { DailyCounts, dayOf } from '../../runtime/daily-counts.ts'
import type { Database } from '../../runtime/database.ts'
import type { InboxEntry } from '../updates.ts'
import type { Account } from './account.ts'
import type { Blocks } from './blocks.ts'

/** An invitation has a row from the moment that it is allowed until it is answered. `at` is null once the inbox has it. */
export const INVITATION_TABLES = `
  CREATE TABLE invitations (match_id TEXT PRIMARY KEY, sender TEXT NOT NULL, at INTEGER) WITHOUT ROWID;
  CREATE TABLE senders (player TEXT PRIMARY KEY, accepted INTEGER NOT NULL, told_day INTEGER) WITHOUT ROWID;`

// An invitation that no match has confirmed by then belongs to a request that was cut off.
const HELD_FOR = 10 * MINUTE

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
  readonly #database: Database
  readonly #blocks: Blocks

  constructor(database: Database, blocks: Blocks) {
    this.#database = database
    this.#blocks = blocks
  }

  /** Makes room for an invitation to a match that is about to be made. A block reads the same as a closed door. */
  hold({ name, invitations }: Account, sender: string, match: string, now: number): Refusal | null {
    if (invitations === 'nobody' || this.#blocks.has(sender))
      return refuse('not-invitable', `${name} is not taking invitations.`)
    this.#database.run('DELETE FROM invitations WHERE at < ?', now - HELD_FOR)
    const held = this.#database.all<{ match_id: string; sender: string }>('SELECT match_id, sender FROM invitations')
    if (held.some(({ match_id }) => match_id === match)) return null
    if (held.filter((invitation) => invitation.sender === sender).length >= LIMITS.invitationsFromOne)
      return limitReached(LIMITS.invitationsFromOne, `unanswered invitations from one sender, and ${name} has them`)
    if (held.length >= LIMITS.invitations)
      return limitReached(LIMITS.invitations, `unanswered invitations a player, and ${name} has them`)
    this.#database.run('INSERT INTO invitations VALUES (?, ?, ?)', match, sender, now)
    return null
  }

  /** For a match that was not made after all. */
  release(match: string): void {
    this.#database.run('DELETE FROM invitations WHERE match_id = ? AND at IS NOT NULL', match)
  }

  /** Follows a match in the inbox from `before` to `now`. */
  note(match: string, before: InboxEntry | null, now: InboxEntry | null): void {
    if (now && needsOf(now) === 'accept') {
      if (!before)
        this.#database.run('INSERT OR REPLACE INTO invitations VALUES (?, ?, NULL)', match, senderOf(now) ?? '')
      return
    }
    if (before && !isReserved(before)) return
    const answered = this.#database.first<{ sender: string }>(
      'DELETE FROM invitations WHERE match_id = ? RETURNING sender',
      match,
    )
    if (answered && now && !isReserved(now))
      this.#database.run('INSERT OR REPLACE INTO senders VALUES (?, 1, NULL)', answered.sender)
  }

  /**
   * The notices that push and mail may tell. From someone whom the player has never accepted, that is one invitation
   * a day, and neither its chat nor its end. Accounts cost nothing, so strangers have a daily limit together too.
   */
  screen(entry: InboxEntry, notices: Notice[], now: number): Notice[] {
    if (!isReserved(entry) || notices.length === 0) return notices
    const sender = senderOf(entry) ?? ''
    const known = this.#database.first<{ accepted: number; told_day: number | null }>(
      'SELECT accepted, told_day FROM senders WHERE player = ?',
      sender,
    )
    if (known?.accepted) return notices
    const invitation = notices.filter(({ kind }) => kind === 'accept')
    if (invitation.length === 0 || known?.told_day === dayOf(now)) return []
    if (new DailyCounts(this.#database).take('strangers', LIMITS.strangersToldPerDay, now)) return []
    this.#database.run('INSERT OR REPLACE INTO senders VALUES (?, 0, ?)', sender, dayOf(now))
    return invitation
  }

  /** The matches that a digest may list, by the rule of `screen`. */
  screenDigest<Match extends Seated>(matches: Match[]): Match[] {
    const strangers = new Set<string>()
    return matches.filter((match) => {
      const sender = senderOf(match) ?? ''
      if (!isReserved(match) || this.#database.first('SELECT 1 FROM senders WHERE player = ? AND accepted', sender))
        return true
      if (match.summary.status !== 'waiting' || strangers.has(sender)) return false
      return strangers.add(sender).size <= LIMITS.strangersToldPerDay
    })
  }
}
