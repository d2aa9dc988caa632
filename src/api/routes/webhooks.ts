import { randomBytes } from '@noble/hashes/utils.js'
import type { Identity } from '../../objects/caller.ts'
import { matchAt } from '../../objects/ids.ts'
import type { MatchObject } from '../../objects/match/match-object.ts'
import type { PlayerObject } from '../../objects/player/player-object.ts'
import { accept, type Outcome, type Refusal, refuseField } from '../../protocol/refusal.ts'
import { randomText } from '../../runtime/random.ts'
import { settingsOf } from '../../runtime/settings.ts'
import { checkAddress } from '../../webhooks/address.ts'
import { type Endpoint, HEALTHY } from '../../webhooks/endpoint.ts'
import { suitsPlayerWebhook } from '../../webhooks/notice.ts'
import { formatSecret } from '../../webhooks/signature.ts'
import { checkMatchLimit } from '../access.ts'
import { ownPlayer, type Visit } from '../call.ts'
import * as operations from '../operations/webhooks.ts'
import type { Reply } from '../reply.ts'
import { type Route, replyWith, route } from '../route.ts'

type Keeper = DurableObjectStub<MatchObject> | DurableObjectStub<PlayerObject>

function newSecret(): string {
  return formatSecret(randomBytes(32))
}

function checkUrl({ env, request, origin }: Visit, url: string): Refusal | null {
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
  visit: Visit<Identity>,
  ask: (keeper: Keeper, id: string, match: string | null) => Promise<Outcome<Answer>>,
): Promise<Outcome<Reply<Answer>>> {
  const id = visit.params.id ?? ''
  const match = await ownPlayer(visit).locateWebhook(visit.identity, id)
  if (!match.ok) return match
  return replyWith(
    await ask(match.value === null ? ownPlayer(visit) : matchAt(visit.env, match.value), id, match.value),
  )
}

export const WEBHOOK_ROUTES: Route[] = [
  route(operations.createWebhook, async (call) => {
    const {
      identity,
      body: { token, ...wanted },
    } = call
    const refusal =
      checkMatchLimit(identity, wanted.match) ?? checkUrl(call, wanted.url) ?? checkEvents(wanted.events, wanted.match)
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
  }),

  route(operations.listWebhooks, async (call) =>
    replyWith(await ownPlayer(call).listWebhooks(call.identity, call.query)),
  ),

  route(operations.deleteWebhook, async (call) =>
    replyWith(await ownPlayer(call).removeWebhook(call.identity, call.params.id ?? '')),
  ),

  route(operations.getWebhook, (call) => askKeeper(call, (keeper, id) => keeper.getWebhook(id))),

  route(operations.updateWebhook, (call) =>
    askKeeper(
      call,
      async (keeper, id, match) =>
        checkEvents(call.body.events ?? [], match) ?? (await keeper.updateWebhook(id, call.body)),
    ),
  ),

  route(operations.testWebhook, (call) => askKeeper(call, (keeper, id) => keeper.testWebhook(id))),

  route(operations.rotateWebhookSecret, (call) =>
    askKeeper(call, (keeper, id) => keeper.rotateSecret(id, newSecret())),
  ),

  route(operations.listDeliveries, (call) => askKeeper(call, (keeper, id) => keeper.listDeliveries(id, call.query))),

  route(operations.retryDelivery, (call) =>
    askKeeper(call, (keeper, id) => keeper.retryDelivery(id, call.params.delivery ?? '')),
  ),
]
