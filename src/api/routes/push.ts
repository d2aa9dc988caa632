import { base64urlnopad } from '@scure/base'
import type { PushTarget } from '../../notifications/push/subscription.ts'
import { pageQuerySchema } from '../../protocol/common.ts'
import {
  pushSubscriptionPageSchema,
  pushSubscriptionSchema,
  pushTestSchema,
  subscribeBodySchema,
} from '../../protocol/push.ts'
import { type Refusal, refuseField } from '../../protocol/refusal.ts'
import { randomText } from '../../runtime/random.ts'
import { ownPlayer } from '../call.ts'
import { checkUrl } from '../outside-url.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'

/** A key that is no point of the curve would make every push throw. */
async function checkKey(p256dh: string): Promise<Refusal | null> {
  const refusal = refuseField('/keys/p256dh', 'Is not an uncompressed P-256 public key.')
  try {
    const bytes = base64urlnopad.decode(p256dh.replace('=', ''))
    await crypto.subtle.importKey('raw', bytes, { name: 'ECDH', namedCurve: 'P-256' }, false, [])
    return bytes[0] === 4 ? null : refusal
  } catch {
    return refusal
  }
}

const common = { tag: 'Notifications', access: 'play' } as const

export const PUSH_ROUTES: Route[] = [
  route({
    ...common,
    id: 'createPushSubscription',
    method: 'POST',
    path: '/v1/me/push-subscriptions',
    summary: 'Subscribe to push',
    description:
      'Subscribe in the browser with the `pushKey` of `GET /v1/server`, and send the result here. It belongs to your token, and goes with it. The same endpoint again replaces it. A token for one match is pushed only that match.',
    forOneMatch: true,
    body: subscribeBodySchema,
    bodyExample: {
      endpoint: 'https://push.example.com/send/Zk3tQ8',
      keys: {
        p256dh: 'BFx7s58gp1DHmwEjnw8HWya_u5wtVZ4xx7_RHjXux9bSIOyCDpD0J7YZHlrpezVhLNDC1h1gzoTq06jAVKAFbkc',
        auth: 'q8mE3sVx0LrN5bTzK7uYcA',
      },
    },
    status: 201,
    answer: pushSubscriptionSchema,
    problems: ['limit-reached'],
    handle: async (call) => {
      const { identity, body } = call
      const refusal = checkUrl(call, '/endpoint', body.endpoint) ?? (await checkKey(body.keys.p256dh))
      if (refusal) return refusal
      const target: PushTarget = {
        channel: 'push',
        id: `s_${randomText(15)}`,
        url: new URL(body.endpoint).href,
        keys: body.keys,
        match: identity.match,
        madeWith: identity.token,
        origin: call.origin,
        createdAt: Date.now(),
      }
      return replyWith(await ownPlayer(call).push().add(identity, target))
    },
  }),

  route({
    ...common,
    id: 'listPushSubscriptions',
    method: 'GET',
    path: '/v1/me/push-subscriptions',
    summary: 'List your push subscriptions',
    description:
      'A `play` token sees only those that it made. One that its push service has ended is no longer listed.',
    query: pageQuerySchema,
    answer: pushSubscriptionPageSchema,
    handle: async (call) => replyWith(await ownPlayer(call).push().list(call.identity, call.query)),
  }),

  route({
    ...common,
    id: 'deletePushSubscription',
    essential: true,
    method: 'DELETE',
    path: '/v1/me/push-subscriptions/{id}',
    summary: 'End a push subscription',
    description: 'Stops it, and drops whatever it had still to send.',
    forOneMatch: true,
    status: 204,
    problems: ['not-found'],
    handle: async (call) => replyWith(await ownPlayer(call).push().remove(call.identity, call.params.id)),
  }),

  route({
    ...common,
    id: 'testPushSubscription',
    price: 'test',
    method: 'POST',
    path: '/v1/me/push-subscriptions/{id}/test',
    summary: 'Send a test push',
    description: 'Sends it once, in quiet hours too, and answers with how that went. A success ends any back-off.',
    forOneMatch: true,
    answer: pushTestSchema,
    problems: ['not-found'],
    handle: async (call) => replyWith(await ownPlayer(call).push().test(call.identity, call.params.id)),
  }),
]
