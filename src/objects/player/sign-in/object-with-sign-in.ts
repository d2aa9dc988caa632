import type { Page, PageQuery } from '../../../protocol/common.ts'
import type { AppScope } from '../../../protocol/oauth.ts'
import type { AddPasskeyBody, Passkey, PasskeyCreationOptions, PasskeySignInBody } from '../../../protocol/passkeys.ts'
import type { SignedUp } from '../../../protocol/players.ts'
import { accept, type Outcome } from '../../../protocol/refusal.ts'
import { type SignInCode, wrongCode } from '../../../protocol/sign-in.ts'
import type { Database } from '../../../runtime/database.ts'
import type { Identity } from '../../caller.ts'
import { ObjectWithWebhooks } from '../../delivery/object-with-webhooks.ts'
import { type AccountStore, describeAccount } from '../account.ts'
import type { Tokens } from '../tokens.ts'
import { type Authorization, type Proof, wrongAuthorization } from './authorizations.ts'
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

/** An app's token or, for a code that was used before, the id of the token that has been revoked for it. */
type Redeemed = { token: string; scope: AppScope; match: string | null } | { revoked: string }

/** The calls by which a device or an app gets a token of its own. */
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

  passkeyOptions(who: Identity, origin: string): Promise<Outcome<PasskeyCreationOptions>> {
    const { as, account, waysIn } = this.signInParts
    return as(who, () => waysIn.passkeys.options(account.load(), who.token, origin))
  }

  async addPasskey(who: Identity, { name, credential }: AddPasskeyBody, origin: string): Promise<Outcome<Passkey>> {
    const { as, database, waysIn } = this.signInParts
    const verified = await waysIn.passkeys.verifyNew(credential, who.token, origin)
    if (!verified.ok) return verified
    return as(who, (now) => database.transaction(() => waysIn.passkeys.add(verified.value, name, now)))
  }

  listPasskeys(who: Identity, query: PageQuery): Promise<Outcome<Page<Passkey>>> {
    const { as, waysIn } = this.signInParts
    return as(who, () => accept(waysIn.passkeys.list(query)))
  }

  /** It is never the last way in, since the caller's own token is one. */
  removePasskey(who: Identity, id: string): Promise<Outcome<null>> {
    const { as, waysIn } = this.signInParts
    return as(who, () => waysIn.passkeys.remove(id))
  }

  async signInWithPasskey({ name, credential }: PasskeySignInBody, origin: string): Promise<Outcome<SignIn>> {
    const { waysIn, commit } = this.signInParts
    const verified = await waysIn.passkeys.verifyUse(credential, origin)
    if (!verified.ok) return verified
    return commit((now) => waysIn.passkeys.use(verified.value, now) ?? accept(this.#signIn(name, now)))
  }

  /** Gives the OAuth code. */
  authorize(who: Identity, authorization: Authorization): Promise<Outcome<string>> {
    const { as, tokens, waysIn } = this.signInParts
    return as(who, (now) => tokens.checkRoom() ?? accept(waysIn.authorizations.issue(who, authorization, now)))
  }

  async redeemAuthorization(hash: string, proof: Proof): Promise<Outcome<Redeemed>> {
    const { database, account, tokens, waysIn, commit } = this.signInParts
    if (!database.exists) return wrongAuthorization()
    return commit<Redeemed>((now) => {
      const found = waysIn.authorizations.check(hash, proof, now)
      if (!found.ok) return found
      const { authorization, made } = found.value
      if (made) {
        tokens.revoke(made, now)
        return accept({ revoked: made })
      }
      const full = tokens.checkRoom()
      if (full) return full
      const { app, scope, match } = authorization
      const { id, token } = tokens.issue(account.load().id, authorization, now, { app })
      waysIn.authorizations.markUsed(hash, id)
      return accept({ token, scope, match })
    })
  }

  #signIn(name: string, now: number): SignIn {
    const { account, tokens } = this.signInParts
    const player = describeAccount(account.load(), now)
    const { token, displaced } = tokens.issueForSignIn(player.id, name, now)
    return { signedIn: { player, token }, displaced }
  }
}
