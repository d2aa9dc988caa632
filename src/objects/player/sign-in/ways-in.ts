import type { Database } from '../../../runtime/database.ts'
import type { Env } from '../../env.ts'
import { AUTHORIZATIONS_TABLE, Authorizations } from './authorizations.ts'
import { SIGN_IN_CODES_TABLE, SignInCodes } from './codes.ts'
import { PASSKEY_TABLES, Passkeys } from './passkeys.ts'

export const WAYS_IN_TABLES = [SIGN_IN_CODES_TABLE, PASSKEY_TABLES, AUTHORIZATIONS_TABLE].join('\n')

/** All that can be exchanged for a token of this player's. */
export class WaysIn {
  readonly codes: SignInCodes
  readonly passkeys: Passkeys
  readonly authorizations: Authorizations

  constructor(database: Database, env: Env) {
    this.codes = new SignInCodes(database, env)
    this.passkeys = new Passkeys(database, env)
    this.authorizations = new Authorizations(database)
  }

  forgetToken(id: string): void {
    this.codes.forgetMadeWith(id)
    this.authorizations.forgetToken(id)
  }
}
