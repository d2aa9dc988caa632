import type { Profile } from '../../../match/state.ts'
import { isoTime } from '../../../protocol/durations.ts'
import type { Player, UpdateMeBody } from '../../../protocol/players.ts'
import type { Database } from '../../../runtime/database.ts'
import { Table } from '../../../runtime/table.ts'

const TABLE = 'CREATE TABLE account (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL)'

export interface Account extends Profile {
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
  }
}

export function describeAccount({ id, name, createdAt, awayUntil, invitations }: Account, now: number): Player {
  return {
    id,
    name,
    createdAt: isoTime(createdAt),
    awayUntil: awayUntil !== null && awayUntil > now ? isoTime(awayUntil) : null,
    invitations,
  }
}

/** Gives the same object back if nothing changes, and the same revision if nothing that matches know of does. */
export function editAccount(
  account: Account,
  { name = account.name, awayUntil: wanted, invitations = account.invitations }: UpdateMeBody,
  now: number,
): Account {
  const until = wanted && Date.parse(wanted) > now ? Date.parse(wanted) : null
  const awayChanged = wanted !== undefined && until !== account.awayUntil
  const inviting = invitations === account.invitations ? account : { ...account, invitations }
  if (!awayChanged && name === account.name) return inviting
  return {
    ...inviting,
    name,
    revision: account.revision + 1,
    ...(awayChanged && { awayUntil: until, awayChangedAt: now }),
  }
}

export class AccountStore {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
  }

  /** Null if there never was one, or its storage has been lost. */
  find(): Account | null {
    return this.#table.allJson<Account>('SELECT json FROM account')[0] ?? null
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
  }

  /** For a change, kept elsewhere, that matches must hear of. */
  revise(): void {
    const account = this.load()
    this.save({ ...account, revision: account.revision + 1 })
  }

  /** Leaves only the id, marked as deleted, so that a match which calls later learns of it. */
  erase(): void {
    const { id, revision } = this.load()
    this.save({ ...newAccount(id, '', 0), revision: revision + 1, deleted: true })
  }
}
