import { randomBytes } from '@noble/hashes/utils.js'
import { playerAt, randomText } from '../../objects/ids.ts'
import { accept, refuseField } from '../../protocol/refusal.ts'
import { checkAddress } from '../../webhooks/address.ts'
import { type Endpoint, HEALTHY } from '../../webhooks/endpoint.ts'
import { formatSecret } from '../../webhooks/signature.ts'
import { checkMatchLimit } from '../access.ts'
import * as operations from '../operations/webhooks.ts'
import { type Route, replyWith, route } from '../route.ts'

export const WEBHOOK_ROUTES: Route[] = [
  route(operations.createWebhook, async ({ env, identity, body: { token, ...wanted } }) => {
    const outOfScope = checkMatchLimit(identity, wanted.match)
    if (outOfScope) return outOfScope
    const objection = checkAddress(wanted.url, { allowPrivate: env.PRIVATE_WEBHOOKS === 'allow' })
    if (objection) return refuseField('/url', objection)
    const endpoint: Endpoint = {
      ...wanted,
      id: `w_${randomText(15)}`,
      owner: identity.player,
      madeWith: identity.scope === 'play' ? identity.token : null,
      receiverToken: token ?? null,
      secret: formatSecret(randomBytes(32)),
      createdAt: Date.now(),
      health: HEALTHY,
    }
    const added = await playerAt(env, identity.player).addWebhook(identity, endpoint)
    return added.ok ? accept({ answer: { ...added.value, url: endpoint.url, secret: endpoint.secret } }) : added
  }),

  route(operations.listWebhooks, async ({ env, identity, query }) =>
    replyWith(await playerAt(env, identity.player).listWebhooks(identity, query)),
  ),

  route(operations.deleteWebhook, async ({ env, identity, params }) =>
    replyWith(await playerAt(env, identity.player).removeWebhook(identity, params.id ?? '')),
  ),
]
