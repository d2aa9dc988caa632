import { newPlayerId, playerAt } from '../../objects/ids.ts'
import { accept } from '../../protocol/refusal.ts'
import * as operations from '../operations/players.ts'
import { openRoute, type Route, route } from '../route.ts'

export const PLAYER_ROUTES: Route[] = [
  openRoute(operations.signUp, async ({ env, body }) => {
    const id = newPlayerId(env)
    return accept({ answer: await playerAt(env, id).signUp(id, body.name) })
  }),

  route(operations.getMe, async ({ env, identity }) => accept({ answer: await playerAt(env, identity.player).me() })),
]
