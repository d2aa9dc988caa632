import { randomBytes } from '@noble/hashes/utils.js'
import * as z from 'zod'
import type { Catalogue } from '../../games/catalogue.ts'
import { suitsOrganiser, suitsPlayerWebhook } from '../../notifications/seat-events.ts'
import { checkMention } from '../../notifications/webhooks/chat-services.ts'
import { formatSecret } from '../../notifications/webhooks/signature.ts'
import type { WebhookTarget } from '../../notifications/webhooks/webhook.ts'
import type { Identity } from '../../objects/caller.ts'
import type { WebhookCalls } from '../../objects/delivery/webhook-calls.ts'
import { matchAt } from '../../objects/ids.ts'
import { pageQuerySchema } from '../../protocol/common.ts'
import { type Outcome, type Refusal, refuseField } from '../../protocol/refusal.ts'
import { digest } from '../../protocol/secrets.ts'
import { validate } from '../../protocol/validate.ts'
import {
  createdWebhookSchema,
  createWebhookBodySchema,
  DEFAULT_WEBHOOK_EVENTS,
  deliveryPageSchema,
  deliverySchema,
  eventFiltersWith,
  INVITED,
  ORGANISER_EVENTS,
  rotatedSecretSchema,
  updateWebhookBodySchema,
  webhookPageSchema,
  webhookSchema,
  webhooksQuerySchema,
} from '../../protocol/webhooks.ts'
import { listed } from '../../protocol/wording.ts'
import { keyUse } from '../../runtime/idempotency.ts'
import { randomText } from '../../runtime/random.ts'
import { checkMatchLimit } from '../access.ts'
import { type CallWithId, ownPlayer } from '../call.ts'
import { checkUrl } from '../outside-url.ts'
import { releasingFeatures } from '../player-stubs.ts'
import type { Reply } from '../reply.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'

type Home = Rpc.Provider<WebhookCalls>

function newSecret(): string {
  return formatSecret(randomBytes(32))
}

function checkFilters({ eventTypes }: Catalogue, events: string[] = []): Refusal | null {
  const known = validate(z.array(z.enum(eventFiltersWith(eventTypes))), events, '/events')
  return known.ok ? null : known
}

function objectionTo(filter: string, { match, organised }: Pick<WebhookTarget, 'match' | 'organised'>): string | null {
  if (filter === INVITED)
    return match === null && !organised
      ? null
      : `Only a webhook with neither "match" nor "organised" can take ${filter}.`
  if (organised) return suitsOrganiser(filter) ? null : `An organiser’s webhook takes only ${listed(ORGANISER_EVENTS)}.`
  return match !== null || suitsPlayerWebhook(filter) ? null : `Only a webhook with a "match" can take ${filter}.`
}

function checkEvents(events: string[], webhook: Pick<WebhookTarget, 'match' | 'organised'>): Refusal | null {
  for (const [index, filter] of events.entries()) {
    const objection = objectionTo(filter, webhook)
    if (objection) return refuseField(`/events/${index}`, objection)
  }
  return null
}

/** Calls the object that keeps the webhook which the path names, if it is the caller's. */
async function askHome<Answer>(
  call: CallWithId<Identity>,
  ask: (home: Home, id: string) => Promise<Outcome<Answer>>,
): Promise<Outcome<Reply<Answer>>> {
  const id = call.params.id
  const match = await ownPlayer(call).webhooks().locate(call.identity, id)
  if (!match.ok) return match
  const keeper = match.value === null ? ownPlayer(call) : releasingFeatures(matchAt(call.env, match.value))
  return replyWith(await ask(keeper.keptWebhooks(), id))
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
      'Without `match`, it covers all your matches, present and future, and takes `match.*`, `seat.*`, `message.posted`, `rematch.offered` and your own `turn.*`. With `match`, it is your seat’s, and takes any event of that match. With `organised`, it covers the matches that you organise instead, and takes `match.*`, `seat.*` and `turn.*`.',
    body: createWebhookBodySchema,
    bodyExample: { url: 'https://example.com/hooks/postcard', events: ['turn.started', 'match.*'] },
    status: 201,
    answer: createdWebhookSchema,
    problems: ['not-found', 'not-seated', 'limit-reached', 'idempotency-key-reused'],
    keyed: true,
    handle: async (call) => {
      const {
        identity,
        body: { token, ...wanted },
      } = call
      const { events = wanted.organised ? ORGANISER_EVENTS : DEFAULT_WEBHOOK_EVENTS } = wanted
      const unknown = checkFilters(call.env.GAMES, wanted.events)
      if (unknown) return unknown
      if (wanted.organised && wanted.match !== null)
        return refuseField('/match', 'An organiser’s webhook covers all the matches that they organise.')
      const refusal =
        checkMatchLimit(identity, wanted.match) ?? checkUrl(call, '/url', wanted.url) ?? checkEvents(events, wanted)
      if (refusal) return refusal
      const objection = wanted.mention === null ? null : checkMention(wanted.format, wanted.mention)
      if (objection) return refuseField('/mention', objection)
      const madeWith = identity.scope === 'play' ? identity.token : null
      const use = keyUse(call.key, call.body)
      const target: WebhookTarget = {
        ...wanted,
        events,
        channel: 'webhook',
        // A repeat finds the first try's webhook by this id. A `play` token cannot repeat another token's request.
        id: `w_${use ? digest(`${identity.player} ${madeWith} ${use.key}`) : randomText(18)}`,
        fingerprint: use?.fingerprint,
        url: new URL(wanted.url).href,
        owner: identity.player,
        madeWith,
        receiverToken: token ?? null,
        secret: newSecret(),
        oldSecrets: [],
        origin: call.origin,
        createdAt: Date.now(),
      }
      return await ownPlayer(call).webhooks().add(identity, target)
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
    handle: async (call) => replyWith(await ownPlayer(call).webhooks().list(call.identity, call.query)),
  }),

  route({
    ...common,
    id: 'deleteWebhook',
    essential: true,
    method: 'DELETE',
    path: '/v1/webhooks/{id}',
    summary: 'Delete a webhook',
    description: 'Stops the webhook, and drops its log and whatever it had still to send.',
    status: 204,
    problems: ['not-found'],
    handle: async (call) => replyWith(await ownPlayer(call).webhooks().remove(call.identity, call.params.id)),
  }),

  route({
    ...common,
    id: 'getWebhook',
    method: 'GET',
    path: '/v1/webhooks/{id}',
    summary: 'Get a webhook',
    description: 'With its address’s path masked, no secret, and its health.',
    answer: webhookSchema,
    problems: ['not-found'],
    handle: (call) => askHome(call, (home, id) => home.get(id)),
  }),

  route({
    ...common,
    id: 'updateWebhook',
    method: 'PATCH',
    path: '/v1/webhooks/{id}',
    summary: 'Change a webhook',
    description:
      'Changes its address, token, mention or event types, or turns it off or on. Turned on, it is sent what it missed.',
    body: updateWebhookBodySchema,
    bodyExample: { enabled: true },
    answer: webhookSchema,
    problems: ['not-found'],
    handle: async (call) =>
      checkFilters(call.env.GAMES, call.body.events) ??
      askHome(call, async (home, id) => {
        const { url, events = [] } = call.body
        const webhook = await home.get(id)
        if (!webhook.ok) return webhook
        const refusal = (url === undefined ? null : checkUrl(call, '/url', url)) ?? checkEvents(events, webhook.value)
        return refusal ?? (await home.update(id, call.body))
      }),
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
    handle: (call) => askHome(call, (home, id) => home.test(id)),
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
    handle: (call) => askHome(call, (home, id) => home.rotateSecret(id, newSecret())),
  }),

  route({
    ...common,
    id: 'listDeliveries',
    price: 'list',
    essential: false,
    method: 'GET',
    path: '/v1/webhooks/{id}/deliveries',
    summary: 'List deliveries',
    description: 'The latest 1,000 deliveries of the last 30 days, newest first, each with its attempts.',
    query: pageQuerySchema,
    answer: deliveryPageSchema,
    problems: ['not-found'],
    handle: (call) => askHome(call, (home, id) => home.listDeliveries(id, call.query)),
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
    handle: (call) => askHome(call, (home, id) => home.retryDelivery(id, call.params.delivery)),
  }),
]
