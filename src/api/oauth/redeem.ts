import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { base64urlnopad } from '@scure/base'
import type { Env } from '../../objects/env.ts'
import { type Proof, wrongAuthorization } from '../../objects/player/sign-in/authorizations.ts'
import { claimedPlayer } from '../../objects/player/tokens/token-text.ts'
import type { OAuthToken } from '../../protocol/oauth.ts'
import { digest } from '../../protocol/secrets.ts'
import { forgetTokens } from '../auth.ts'
import { findPlayer } from '../player-stubs.ts'
import { fault, oauthRefusal, oauthResponse, refused } from './errors.ts'

export function challengeOf(verifier: string): string {
  return base64urlnopad.encode(sha256(utf8ToBytes(verifier)))
}

/** Turns a player's consent into a token. Both grants end here. */
export async function redeem(env: Env, code: string, proof: Proof): Promise<Response> {
  const player = claimedPlayer(code, 'code') ?? ''
  const redeemed = await findPlayer(env, player)?.signIn().redeemAuthorization(digest(code), proof)
  if (!redeemed?.ok) return oauthRefusal(redeemed ?? wrongAuthorization())
  const { value } = redeemed
  if ('revoked' in value) {
    forgetTokens(({ token }) => token === value.revoked)
    return refused(fault('invalid_grant', 'The code was used before, so its token has been revoked.'))
  }
  const { token, scope, match } = value
  const answer: OAuthToken = { access_token: token, token_type: 'Bearer', scope, match, player }
  return oauthResponse(200, answer)
}
