import type { Profile } from '../../../match/state.ts'
import { isoTime } from '../../../protocol/durations.ts'
import { SUSPENDED_NAME } from '../../../protocol/names.ts'
import type { Member, UpdateMemberBody } from '../../../protocol/operator.ts'
import type { PublicPlayer } from '../../../protocol/people.ts'
import type { Player, UpdateMeBody } from '../../../protocol/players.ts'
import type { Database } from '../../../runtime/database.ts'
import { Table } from '../../../runtime/table.ts'

const TABLE = 'CREATE TABLE account (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL)'

/** Unlike a profile, it has the player's own name while they are suspended. */
export interface Account extends Profile {
  trusted: boolean
  createdAt: number
  invitations: Player['invitations']
}

export function newAccount(id: string, name: string, now: number): Account {
  return {
    id,
    name,
    createdAt: now,
    revision: 1,
    awayUntil: null,
    awayChangedAt: now,
    deleted: false,
    invitations: 'anyone',
    bot: false,
    suspended: false,
    trusted: false,
  }
}

export function describeAccount(
  { id, name, createdAt, awayUntil, invitations, bot, suspended }: Account,
  now: number,
): Player {
  return {
    id,
    name,
    createdAt: isoTime(createdAt),
    awayUntil: awayUntil !== null && awayUntil > now ? isoTime(awayUntil) : null,
    invitations,
    bot,
    suspended,
  }
}

export function profileOf({ id, name, revision, awayUntil, awayChangedAt, deleted, bot, suspended }: Account): Profile {
  return { id, name: suspended ? SUSPENDED_NAME : name, revision, awayUntil, awayChangedAt, deleted, bot, suspended }
}

export function describeToOthers(account: Account): PublicPlayer {
  const { id, name, bot, suspended } = profileOf(account)
  return {
    id,
    name,
    createdAt: isoTime(account.createdAt),
    invitations: suspended ? 'nobody' : account.invitations,
    bot,
  }
}

export function describeMember({ id, name, createdAt, bot, trusted, suspended }: Account, seenAt: number): Member {
  return { id, name, createdAt: isoTime(createdAt), lastSeenAt: isoTime(seenAt), bot, trusted, suspended }
}

/** Gives the same object back if nothing changes, and the same revision if nothing that matches know of does. */
export function editAccount(account: Account, wanted: UpdateMeBody & UpdateMemberBody, now: number): Account {
  const { name = account.name, bot = account.bot, suspended = account.suspended } = wanted
  const { invitations = account.invitations, trusted = account.trusted } = wanted
  // A suspended player's clocks run.
  const away = suspended ? null : wanted.awayUntil
  const until = away && Date.parse(away) > now ? Date.parse(away) : null
  const awayChanged = away !== undefined && until !== account.awayUntil
  const isSame = invitations === account.invitations && trusted === account.trusted
  const own = isSame ? account : { ...account, invitations, trusted }
  if (!awayChanged && name === account.name && bot === account.bot && suspended === account.suspended) return own
  return {
    ...own,
    name,
    bot,
    suspended,
    revision: account.revision + 1,
    ...(awayChanged && { awayUntil: until, awayChangedAt: now }),
  }
}

export class AccountStore {
  readonly #table: Table
  #cached: Account | undefined

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
    database.onForget(() => {
      this.#cached = undefined
    })
  }

  /** Null if there never was one, or its storage has been lost. */
  find(): Account | null {
    this.#cached ??= this.#table.allJson<Account>('SELECT json FROM account')[0]
    return this.#cached ?? null
  }

  /** Null for a deleted one too. */
  findLive(): Account | null {
    const account = this.find()
    return account?.deleted ? null : account
  }

  load(): Account {
    const account = this.find()
    if (!account) throw new Error('The player has no account.')
    return account
  }

  save(account: Account): void {
    this.#table.run('INSERT OR REPLACE INTO account VALUES (1, ?)', JSON.stringify(account))
    this.#cached = account
  }

  /** For a change, kept elsewhere, that matches must hear of. */
  revise(): void {
    const account = this.load()
    this.save({ ...account, revision: account.revision + 1 })
  }

  /** Leaves only the id, marked as deleted, so that a match which calls later learns of it. Hidden words stay hidden. */
  erase(): void {
    const { id, revision, suspended } = this.load()
    this.save({ ...newAccount(id, '', 0), revision: revision + 1, deleted: true, suspended })
  }
}
