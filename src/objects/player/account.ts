import type { Profile } from '../../match/state.ts'
import { isoTime } from '../../protocol/durations.ts'
import type { Player, UpdateMeBody } from '../../protocol/players.ts'
import type { Database } from '../../runtime/database.ts'

const PERSONAL_TABLES = [
  'tokens',
  'token_uses',
  'sign_in_codes',
  'passkeys',
  'used_challenges',
  'authorizations',
  'open_matches',
  'past_matches',
  'admissions',
  'creations',
  'organised',
  'opponents',
  'blocks',
  'invitations',
  'senders',
  'webhook_homes',
  'notification_settings',
]

export interface Account extends Profile {
  createdAt: number
  /** Absent until it is first set. */
  invitations?: Player['invitations']
}

export function newAccount(id: string, name: string, now: number): Account {
  return { id, name, createdAt: now, revision: 1, awayUntil: null, awayChangedAt: now, deleted: false }
}

export function describeAccount(
  { id, name, createdAt, awayUntil, invitations = 'anyone' }: Account,
  now: number,
): Player {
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
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  load(): Account {
    const [account] = this.#database.allJson<Account>('SELECT json FROM account')
    if (!account) throw new Error('The player has no account.')
    return account
  }

  save(account: Account): void {
    this.#database.run('INSERT OR REPLACE INTO account VALUES (1, ?)', JSON.stringify(account))
  }

  /** Leaves only the id, marked as deleted, so that a match which calls later learns of it. */
  erase(): void {
    const { id, revision } = this.load()
    this.save({ ...newAccount(id, '', 0), revision: revision + 1, deleted: true })
    for (const table of PERSONAL_TABLES) this.#database.run(`DELETE FROM ${table}`)
  }
}
