import { HOW_TO_ALLOW, isPrivate } from '../../notifications/address.ts'
import type { Channel, NewDelivery, Outgoing, Policy, SendResult } from '../../notifications/channel.ts'
import type { Message } from '../../notifications/endpoint.ts'
import type { SeatEvents } from '../../notifications/seat-events.ts'
import { chatServiceOf } from '../../notifications/webhooks/chat-services.ts'
import { renderWebhook, renderWebhookTest } from '../../notifications/webhooks/formats.ts'
import { signatureHeaders } from '../../notifications/webhooks/signature.ts'
import { signingSecrets, type WebhookTarget } from '../../notifications/webhooks/webhook.ts'
import { DAY } from '../../protocol/durations.ts'
import { publicOrigin, settingsOf } from '../../runtime/settings.ts'
import type { Env } from '../env.ts'
import { post } from './post.ts'

const DENIED: SendResult = {
  verdict: 'unavailable',
  status: null,
  error: `This server does not call a private address. ${HOW_TO_ALLOW}`,
  wait: null,
}

function authorizationOf(token: string): string {
  return /^basic /i.test(token) ? token : `Bearer ${token}`
}

/** Discord says when its allowance is spent, and in a 429's body for how long. Only that body's first chunk is read. */
async function discordWait({ status, headers, body }: Response): Promise<string | null> {
  if (status !== 429)
    return headers.get('x-ratelimit-remaining') === '0' ? headers.get('x-ratelimit-reset-after') : null
  const reader = body?.getReader()
  const chunk = (await reader?.read())?.value
  await reader?.cancel()
  return /"retry_after":\s*([\d.]+)/.exec(new TextDecoder().decode(chunk))?.[1] ?? null
}

/** A signed POST, to a program or to a chat service. */
export class WebhookChannel implements Channel<WebhookTarget> {
  readonly policy: Policy = { longestDelay: DAY, givesUpOn: 'endpoint', whenGone: 'disable', keepsLog: true }
  readonly #env: Env

  constructor(env: Env) {
    this.#env = env
  }

  render(webhook: WebhookTarget, change: SeatEvents): NewDelivery[] {
    const origin = this.#origin(webhook)
    // A webhook's maker may have chosen its origin, so its message must not stand in for one with another link.
    return renderWebhook(webhook, change, origin).map(({ once, ...delivery }) => ({
      ...delivery,
      once: once && { ...once, key: `${origin} ${once.key}` },
    }))
  }

  renderTest(webhook: WebhookTarget, now: number): Message {
    return renderWebhookTest(webhook, this.#origin(webhook), now)
  }

  async send(webhook: WebhookTarget, { id, message }: Outgoing, timeout: AbortSignal): Promise<SendResult> {
    // It may have been made while private addresses were allowed.
    if (settingsOf(this.#env).PRIVATE_WEBHOOKS === 'deny' && isPrivate(new URL(webhook.url))) return DENIED
    const now = Date.now()
    const service = chatServiceOf(webhook.format)
    const { url = webhook.url, userAgent = 'Postcard-Webhooks/1' } =
      service?.call?.(webhook.url, this.#origin(webhook)) ?? {}
    const headers = {
      ...message.headers,
      ...signatureHeaders(signingSecrets(webhook, now), id, message.body, now),
      ...(webhook.receiverToken && { authorization: authorizationOf(webhook.receiverToken) }),
      'user-agent': userAgent,
    }
    const result = await post(
      {
        url,
        headers,
        body: message.body,
        // A chat service answers 404 for a webhook that was deleted. Anyone else's 404 may be a bad deploy.
        meaningOf: (status) => (status === 410 || (status === 404 && service) ? 'gone' : 'refused'),
        waitAskedFor: webhook.format === 'discord' ? discordWait : undefined,
      },
      timeout,
    )
    return result.verdict === 'delivered' ? { ...result, wait: result.wait ?? service?.spacing ?? null } : result
  }

  #origin({ origin }: WebhookTarget): string {
    return publicOrigin(this.#env, origin)
  }
}
