import { findMatch, findPlayer } from '../../objects/ids.ts'
import { notFound, refuseField } from '../../protocol/refusal.ts'
import { forgetTokens } from '../auth.ts'
import { ownPlayer } from '../call.ts'
import * as operations from '../operations/tokens.ts'
import { operatorRoute, type Route, replyWith, route } from '../route.ts'

export const TOKEN_ROUTES: Route[] = [
  route(operations.createToken, async (call) => {
    const { scope, match } = call.body
    if (match !== null && scope === 'full')
      return refuseField('/match', 'Only a read or play token can be limited to a match.')
    if (match !== null && !findMatch(call.env, match)) return refuseField('/match', 'Is not the id of a match.')
    return replyWith(await ownPlayer(call).issueToken(call.identity, call.body))
  }),

  route(operations.listTokens, async (call) => replyWith(await ownPlayer(call).listTokens(call.identity, call.query))),

  route(operations.revokeToken, async (call) => {
    const revoked = await ownPlayer(call).revokeToken(call.identity, call.params.id ?? '')
    if (revoked.ok) forgetTokens(({ token }) => token === call.params.id)
    return replyWith(revoked)
  }),

  operatorRoute(operations.recoverPlayer, async ({ env, params, body }) => {
    const player = findPlayer(env, params.id ?? '')
    return player ? replyWith(await player.recover(body.name)) : notFound('player')
  }),
]
