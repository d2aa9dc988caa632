import { newPlayerId, playerAt } from '../../objects/ids.ts'
import type { InboxWait } from '../../objects/player/player-object.ts'
import { accept, type Refusal, refuse } from '../../protocol/refusal.ts'
import { sameSecret } from '../../protocol/secrets.ts'
import { settingsOf } from '../../runtime/settings.ts'
import { socketRequest } from '../../runtime/sockets.ts'
import { checkScope } from '../access.ts'
import { forgetTokens } from '../auth.ts'
import { ownPlayer } from '../call.ts'
import * as operations from '../operations/players.ts'
import { takeSignUp } from '../rate-limits.ts'
import { openRoute, type Route, replyWith, route } from '../route.ts'
import { waitFor } from '../wait.ts'

function checkSignupCode(given: string | undefined, required: string | undefined): Refusal | null {
  if (!required || (given !== undefined && sameSecret(given.trim(), required))) return null
  return refuse(
    'signup-closed',
    given === undefined ? 'This server needs a signupCode. Ask whoever runs it.' : 'The signupCode is wrong.',
  )
}

export const PLAYER_ROUTES: Route[] = [
  openRoute(operations.signUp, async (call) => {
    const { env, body } = call
    const refusal = checkSignupCode(body.signupCode, settingsOf(env).SIGNUP_CODE) ?? (await takeSignUp(call))
    if (refusal) return refusal
    const id = newPlayerId(env)
    return accept({ answer: await playerAt(env, id).signUp(id, body.name) })
  }),

  route(operations.getMe, async (call) => replyWith(await ownPlayer(call).me(call.identity))),

  route(operations.updateMe, async (call) => {
    const refusal = call.body.name === undefined ? null : checkScope(call.identity, 'full')
    return refusal ?? replyWith(await ownPlayer(call).update(call.identity, call.body))
  }),

  route(operations.deleteMe, async (call) => {
    const deleted = await ownPlayer(call).deleteAccount(call.identity)
    forgetTokens(({ player }) => player === call.identity.player)
    return replyWith(deleted)
  }),

  route(operations.listInbox, async (call) => {
    const { identity, query } = call
    const page = await waitFor(call, {
      seconds: query.wait,
      look: () => ownPlayer(call).listInbox(identity, query),
      listen: () => ownPlayer(call).fetch(socketRequest<InboxWait>({ token: identity.token, query })),
    })
    return replyWith(page)
  }),
]
