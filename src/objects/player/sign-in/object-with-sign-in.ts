import type { SignedUp } from '../../../protocol/players.ts'
import { accept, type Outcome } from '../../../protocol/refusal.ts'
import { type SignInCode, wrongCode } from '../../../protocol/sign-in.ts'
import type { Database } from '../../../runtime/database.ts'
import type { Identity } from '../../caller.ts'
import { ObjectWithWebhooks } from '../../delivery/object-with-webhooks.ts'
import { type AccountStore, describeAccount } from '../account.ts'
import type { Tokens } from '../tokens.ts'
import type { WaysIn } from './ways-in.ts'

/** What signing in needs of the player's object. */
export interface SignInParts {
  database: Database
  account: AccountStore
  tokens: Tokens
  waysIn: WaysIn
  /** Does the work if the caller's token still stands. */
  as<Value>(who: Identity, work: (now: number) => Outcome<Value> | Promise<Outcome<Value>>): Promise<Outcome<Value>>
  /** Does the work in one transaction, and then tells sockets and matches of any token that it revoked. */
  commit<Value>(work: (now: number) => Outcome<Value>): Promise<Outcome<Value>>
}

export interface SignIn {
  signedIn: SignedUp
  /** The id of the token that made room for the new one. */
  displaced: string | null
}

/** The calls by which a device gets a token of its own. */
export abstract class ObjectWithSignIn extends ObjectWithWebhooks {
  // A field, since a getter could be read over RPC.
  protected abstract readonly signInParts: SignInParts

  makeSignInCode(who: Identity, origin: string): Promise<Outcome<SignInCode>> {
    const { as, tokens, waysIn } = this.signInParts
    return as(who, async (now) => {
      // So that the device which makes a code is not the one that its use displaces.
      tokens.markUsed(who.token, now)
      return accept(await waysIn.codes.issue(who.player, who.token, origin, now))
    })
  }

  async signInWithCode(key: string, name: string): Promise<Outcome<SignIn>> {
    const { database, waysIn, commit } = this.signInParts
    if (!database.exists) return wrongCode()
    return commit((now) => (waysIn.codes.spend(key, now) ? accept(this.#signIn(name, now)) : wrongCode()))
  }

  #signIn(name: string, now: number): SignIn {
    const { account, tokens } = this.signInParts
    const player = describeAccount(account.load(), now)
    const { token, displaced } = tokens.issueForSignIn(player.id, name, now)
    return { signedIn: { player, token }, displaced }
  }
}
