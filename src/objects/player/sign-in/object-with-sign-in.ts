import type { Page, PageQuery } from '../../../protocol/common.ts'
import type { AppScope } from '../../../protocol/oauth.ts'
import type { AddPasskeyBody, Passkey, PasskeyCreationOptions, PasskeySignInBody } from '../../../protocol/passkeys.ts'
import type { SignedUp } from '../../../protocol/players.ts'
import { accept, type Outcome } from '../../../protocol/refusal.ts'
import { type SignInCode, wrongCode } from '../../../protocol/sign-in.ts'
import type { Identity } from '../../caller.ts'
import { ObjectWithWebhooks } from '../../delivery/object-with-webhooks.ts'
import { describeAccount } from '../account.ts'
import type { StoredPlayer } from '../stored-player.ts'
import { type Authorization, type Proof, wrongAuthorization } from './authorizations.ts'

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
  protected abstract readonly stored: StoredPlayer

  makeSignInCode(who: Identity, origin: string): Promise<Outcome<SignInCode>> {
    const { tokens, waysIn } = this.stored
    return this.stored.as(who, async (now) => {
      // So that the device which makes a code is not the one that its use displaces.
      tokens.markUsed(who.token, now)
      return accept(await waysIn.codes.issue(who.player, who.token, origin, now))
    })
  }

  async signInWithCode(key: string, name: string): Promise<Outcome<SignIn>> {
    const { database, waysIn } = this.stored
    if (!database.exists) return wrongCode()
    return this.stored.commit((now) => (waysIn.codes.spend(key, now) ? accept(this.#signIn(name, now)) : wrongCode()))
  }

  passkeyOptions(who: Identity, origin: string): Promise<Outcome<PasskeyCreationOptions>> {
    const { account, waysIn } = this.stored
    return this.stored.as(who, () => waysIn.passkeys.options(account.load(), who.token, origin))
  }

  async addPasskey(who: Identity, { name, credential }: AddPasskeyBody, origin: string): Promise<Outcome<Passkey>> {
    const { database, waysIn } = this.stored
    const verified = await waysIn.passkeys.verifyNew(credential, who.token, origin)
    if (!verified.ok) return verified
    return this.stored.as(who, (now) => database.transaction(() => waysIn.passkeys.add(verified.value, name, now)))
  }

  listPasskeys(who: Identity, query: PageQuery): Promise<Outcome<Page<Passkey>>> {
    const { waysIn } = this.stored
    return this.stored.as(who, () => accept(waysIn.passkeys.list(query)))
  }

  /** It is never the last way in, since the caller's own token is one. */
  removePasskey(who: Identity, id: string): Promise<Outcome<null>> {
    const { waysIn } = this.stored
    return this.stored.as(who, () => waysIn.passkeys.remove(id))
  }

  async signInWithPasskey({ name, credential }: PasskeySignInBody, origin: string): Promise<Outcome<SignIn>> {
    const { waysIn } = this.stored
    const verified = await waysIn.passkeys.verifyUse(credential, origin)
    if (!verified.ok) return verified
    return this.stored.commit((now) => waysIn.passkeys.use(verified.value, now) ?? accept(this.#signIn(name, now)))
  }

  /** Gives the OAuth code. */
  authorize(who: Identity, authorization: Authorization): Promise<Outcome<string>> {
    const { tokens, waysIn } = this.stored
    return this.stored.as(
      who,
      (now) => tokens.checkRoom() ?? accept(waysIn.authorizations.issue(who, authorization, now)),
    )
  }

  async redeemAuthorization(hash: string, proof: Proof): Promise<Outcome<Redeemed>> {
    const { database, account, tokens, waysIn } = this.stored
    if (!database.exists) return wrongAuthorization()
    return this.stored.commit<Redeemed>((now) => {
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
    const { account, tokens } = this.stored
    const player = describeAccount(account.load(), now)
    const { token, displaced } = tokens.issueForSignIn(player.id, name, now)
    return { signedIn: { player, token }, displaced }
  }
}
