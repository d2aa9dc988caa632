import type { Database } from '../../../runtime/database.ts'
import type { Env } from '../../env.ts'
import { SIGN_IN_CODES_TABLE, SignInCodes } from './codes.ts'

export const WAYS_IN_TABLES = [SIGN_IN_CODES_TABLE].join('\n')

/** All that can be exchanged for a token of this player's. */
export class WaysIn {
  readonly codes: SignInCodes

  constructor(database: Database, env: Env) {
    this.codes = new SignInCodes(database, env)
  }

  forgetToken(id: string): void {
    this.codes.forgetMadeWith(id)
  }
}
