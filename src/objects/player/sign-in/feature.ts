import { RpcTarget } from 'cloudflare:workers'
import type { Page, PageQuery } from '../../../protocol/common.ts'
import { DAY, MINUTE } from '../../../protocol/durations.ts'
import type { AppScope } from '../../../protocol/oauth.ts'
import type { AddPasskeyBody, Passkey, PasskeyCreationOptions, PasskeySignInBody } from '../../../protocol/passkeys.ts'
import type { SignedUp } from '../../../protocol/players.ts'
import { accept, notFound, type Outcome } from '../../../protocol/refusal.ts'
import { type SignInCode, wrongCode } from '../../../protocol/sign-in.ts'
import type { Identity } from '../../caller.ts'
import { describeAccount } from '../account/account.ts'
import type { PlayerCore } from '../core.ts'
import type { Authorization, Proof } from './authorizations.ts'
import { Authorizations } from './authorizations.ts'
import { SignInCodes } from './codes.ts'
import { Passkeys } from './passkeys.ts'

export interface SignIn {
  signedIn: SignedUp
  /** The id of the token that made room for the new one. */
  displaced: string | null
}

/** An app's token or, for a code that was used before, the id of the token that has been revoked for it. */
type Redeemed = { token: string; scope: AppScope; match: string | null } | { revoked: string }

const CODE_GOOD_FOR = 10 * MINUTE

/** The ways by which a device or an app gets a token of its own. */
export class SignInFeature extends RpcTarget {
  readonly codes: SignInCodes
  readonly #core: PlayerCore
  readonly #passkeys: Passkeys
  readonly #authorizations: Authorizations

  constructor(core: PlayerCore) {
    super()
    this.#core = core
    this.codes = new SignInCodes(core.database, core.env)
    this.#passkeys = new Passkeys(core.database, core.env)
    this.#authorizations = new Authorizations(core.database)
    core.add({
      isWayIn: () => this.#passkeys.count > 0,
      onTokenRevoked: (token) => {
        this.codes.forgetMadeWith(token)
        this.#authorizations.forgetToken(token)
      },
      erase: () => {
        for (const part of [this.codes, this.#passkeys, this.#authorizations]) part.erase()
      },
    })
  }

  makeCode(who: Identity, origin: string): Promise<Outcome<SignInCode>> {
    const { tokens } = this.#core
    return this.#core.as(who, async (now) => {
      // So that the device which makes a code is not the one that its use displaces.
      tokens.markUsed(who.token, now)
      return accept(await this.codes.issue(who.player, who.token, origin, CODE_GOOD_FOR))
    })
  }

  /** Only the operator's latest few codes are kept, as with a token's. */
  async makeCodeAsOperator(origin: string): Promise<Outcome<SignInCode>> {
    const account = this.#core.account.findLive()
    return account ? accept(await this.codes.issue(account.id, 'operator', origin, DAY)) : notFound('player')
  }

  withCode(key: string, name: string): Promise<Outcome<SignIn>> {
    return this.#core.commit((now) => (this.codes.spend(key, now) ? accept(this.#signIn(name, now)) : wrongCode()))
  }

  passkeyOptions(who: Identity, origin: string): Promise<Outcome<PasskeyCreationOptions>> {
    const { account } = this.#core
    return this.#core.as(who, () => this.#passkeys.options(account.load(), who.token, origin))
  }

  async addPasskey(who: Identity, { name, credential }: AddPasskeyBody, origin: string): Promise<Outcome<Passkey>> {
    const { database } = this.#core
    const verified = await this.#passkeys.verifyNew(credential, who.token, origin)
    if (!verified.ok) return verified
    return this.#core.as(who, (now) => database.transaction(() => this.#passkeys.add(verified.value, name, now)))
  }

  listPasskeys(who: Identity, query: PageQuery): Promise<Outcome<Page<Passkey>>> {
    return this.#core.as(who, () => accept(this.#passkeys.list(query)))
  }

  /** It is never the last way in, since the caller's own token is one. */
  removePasskey(who: Identity, id: string): Promise<Outcome<null>> {
    return this.#core.as(who, () => this.#passkeys.remove(id))
  }

  async withPasskey({ name, credential }: PasskeySignInBody, origin: string): Promise<Outcome<SignIn>> {
    const verified = await this.#passkeys.verifyUse(credential, origin)
    if (!verified.ok) return verified
    return this.#core.commit((now) => this.#passkeys.use(verified.value, now) ?? accept(this.#signIn(name, now)))
  }

  /** Gives the OAuth code. */
  authorize(who: Identity, authorization: Authorization): Promise<Outcome<string>> {
    const { tokens } = this.#core
    return this.#core.as(
      who,
      (now) => tokens.checkRoom() ?? accept(this.#authorizations.issue(who, authorization, now)),
    )
  }

  redeemAuthorization(hash: string, proof: Proof): Promise<Outcome<Redeemed>> {
    const { account, tokens } = this.#core
    return this.#core.commit<Redeemed>((now) => {
      const found = this.#authorizations.check(hash, proof, now)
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
      this.#authorizations.markUsed(hash, id)
      return accept({ token, scope, match })
    })
  }

  #signIn(name: string, now: number): SignIn {
    const { account, tokens } = this.#core
    const player = describeAccount(account.load(), now)
    const { token, displaced } = tokens.issueForSignIn(player.id, name, now)
    return { signedIn: { player, token }, displaced }
  }
}
