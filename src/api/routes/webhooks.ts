import { randomBytes } from '@noble/hashes/utils.js'
import type { Identity } from '../../objects/caller.ts'
import { matchAt } from '../../objects/ids.ts'
import type { MatchObject } from '../../objects/match/match-object.ts'
import type { PlayerObject } from '../../objects/player/player-object.ts'
import { pageQuerySchema } from '../../protocol/common.ts'
import { accept, type Outcome, type Refusal, refuseField } from '../../protocol/refusal.ts'
import {
  createdWebhookSchema,
  createWebhookBodySchema,
  deliveryPageSchema,
  deliverySchema,
  rotatedSecretSchema,
  updateWebhookBodySchema,
  webhookPageSchema,
  webhookSchema,
  webhooksQuerySchema,
} from '../../protocol/webhooks.ts'
import { randomText } from '../../runtime/random.ts'
import { settingsOf } from '../../runtime/settings.ts'
import { checkAddress } from '../../webhooks/address.ts'
import { type Endpoint, HEALTHY } from '../../webhooks/endpoint.ts'
import { suitsPlayerWebhook } from '../../webhooks/notice.ts'
import { formatSecret } from '../../webhooks/signature.ts'
import { checkMatchLimit } from '../access.ts'
import { type Call, type CallWithId, ownPlayer } from '../call.ts'
import type { Reply } from '../reply.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'

type Keeper = DurableObjectStub<MatchObject> | DurableObjectStub<PlayerObject>

function newSecret(): string {
  return formatSecret(randomBytes(32))
}

function checkUrl({ env, request, origin }: Call, url: string): Refusal | null {
  const ownHosts = [request.url, origin].map((own) => new URL(own).hostname)
  const objection = checkAddress(url, { allowPrivate: settingsOf(env).PRIVATE_WEBHOOKS === 'allow', ownHosts })
  return objection === null ? null : refuseField('/url', objection)
}

function checkEvents(events: string[], match: string | null): Refusal | null {
  const index = match === null ? events.findIndex((filter) => !suitsPlayerWebhook(filter)) : -1
  return index < 0 ? null : refuseField(`/events/${index}`, `Only a webhook with a "match" can take ${events[index]}.`)
}

/** Calls the object that keeps the webhook which the path names, if it is the caller's. */
async function askKeeper<Answer>(
  call: CallWithId<Identity>,
  ask: (keeper: Keeper, id: string, match: string | null) => Promise<Outcome<Answer>>,
): Promise<Outcome<Reply<Answer>>> {
  const id = call.params.id
  const match = await ownPlayer(call).locateWebhook(call.identity, id)
  if (!match.ok) return match
  return replyWith(await ask(match.value === null ? ownPlayer(call) : matchAt(call.env, match.value), id, match.value))
}

const common = { tag: 'Webhooks', access: 'play', forOneMatch: true } as const

export const WEBHOOK_ROUTES: Route[] = [
  route({
    ...common,
    id: 'createWebhook',
    method: 'POST',
    path: '/v1/webhooks',
    summary: 'Create a webhook',
    description:
      'Without `match`, it covers all your matches, present and future, and takes `match.*`, `seat.*`, `message.posted`, `rematch.offered` and your own `turn.*`. With `match`, it is your seat’s, and takes any event of that match.',
    body: createWebhookBodySchema,
    bodyExample: { url: 'https://example.com/hooks/postcard', events: ['turn.started', 'match.*'] },
    status: 201,
    answer: createdWebhookSchema,
    problems: ['not-found', 'not-seated', 'limit-reached'],
    handle: async (call) => {
      const {
        identity,
        body: { token, ...wanted },
      } = call
      const refusal =
        checkMatchLimit(identity, wanted.match) ??
        checkUrl(call, wanted.url) ??
        checkEvents(wanted.events, wanted.match)
      if (refusal) return refusal
      const endpoint: Endpoint = {
        ...wanted,
        id: `w_${randomText(15)}`,
        url: new URL(wanted.url).href,
        owner: identity.player,
        madeWith: identity.scope === 'play' ? identity.token : null,
        receiverToken: token ?? null,
        secret: newSecret(),
        oldSecrets: [],
        origin: call.origin,
        createdAt: Date.now(),
        health: HEALTHY,
      }
      const added = await ownPlayer(call).addWebhook(identity, endpoint)
      return added.ok ? accept({ answer: { ...added.value, url: endpoint.url, secret: endpoint.secret } }) : added
    },
  }),

  route({
    ...common,
    id: 'listWebhooks',
    method: 'GET',
    path: '/v1/webhooks',
    summary: 'List your webhooks',
    description:
      'Oldest first, with each address’s path masked and no secret. A `play` token sees only those that it made.',
    query: webhooksQuerySchema,
    answer: webhookPageSchema,
    handle: async (call) => replyWith(await ownPlayer(call).listWebhooks(call.identity, call.query)),
  }),

  route({
    ...common,
    id: 'deleteWebhook',
    method: 'DELETE',
    path: '/v1/webhooks/{id}',
    summary: 'Delete a webhook',
    description: 'Stops the webhook, and drops its log and whatever it had still to send.',
    status: 204,
    problems: ['not-found'],
    handle: async (call) => replyWith(await ownPlayer(call).removeWebhook(call.identity, call.params.id)),
  }),

  route({
    ...common,
    id: 'getWebhook',
    method: 'GET',
    path: '/v1/webhooks/{id}',
    summary: 'Get a webhook',
    description: 'With its address’s path masked, no secret, and the reason if it has been disabled.',
    answer: webhookSchema,
    problems: ['not-found'],
    handle: (call) => askKeeper(call, (keeper, id) => keeper.getWebhook(id)),
  }),

  route({
    ...common,
    id: 'updateWebhook',
    method: 'PATCH',
    path: '/v1/webhooks/{id}',
    summary: 'Change a webhook',
    description: 'Changes its event types, or turns it off or on. Turned on, it is sent what it missed.',
    body: updateWebhookBodySchema,
    bodyExample: { enabled: true },
    answer: webhookSchema,
    problems: ['not-found'],
    handle: (call) =>
      askKeeper(
        call,
        async (keeper, id, match) =>
          checkEvents(call.body.events ?? [], match) ?? (await keeper.updateWebhook(id, call.body)),
      ),
  }),

  route({
    ...common,
    id: 'testWebhook',
    method: 'POST',
    path: '/v1/webhooks/{id}/test',
    summary: 'Send a test',
    description: 'Sends a `webhook.test` once, and answers with how that went. A success ends any back-off.',
    answer: deliverySchema,
    problems: ['not-found'],
    handle: (call) => askKeeper(call, (keeper, id) => keeper.testWebhook(id)),
  }),

  route({
    ...common,
    id: 'rotateWebhookSecret',
    method: 'POST',
    path: '/v1/webhooks/{id}/rotate',
    summary: 'Rotate the secret',
    description: 'Gives a new secret. For 24 hours, each call is signed with the old one too.',
    answer: rotatedSecretSchema,
    problems: ['not-found'],
    handle: (call) => askKeeper(call, (keeper, id) => keeper.rotateSecret(id, newSecret())),
  }),

  route({
    ...common,
    id: 'listDeliveries',
    method: 'GET',
    path: '/v1/webhooks/{id}/deliveries',
    summary: 'List deliveries',
    description: 'The last 30 days’ deliveries, newest first, each with its attempts.',
    query: pageQuerySchema,
    answer: deliveryPageSchema,
    problems: ['not-found'],
    handle: (call) => askKeeper(call, (keeper, id) => keeper.listDeliveries(id, call.query)),
  }),

  route({
    ...common,
    id: 'retryDelivery',
    method: 'POST',
    path: '/v1/webhooks/{id}/deliveries/{delivery}/retry',
    summary: 'Retry a delivery',
    description:
      'Sends it again now, with the same id and body, and answers with how that went. A success ends any back-off.',
    answer: deliverySchema,
    problems: ['not-found'],
    handle: (call) => askKeeper(call, (keeper, id) => keeper.retryDelivery(id, call.params.delivery)),
  }),
]
