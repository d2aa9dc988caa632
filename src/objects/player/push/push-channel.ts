import { encryptNotification } from '@block65/webcrypto-web-push'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import type { Channel, NewDelivery, Outgoing, Policy, SendResult, Verdict } from '../../../notifications/channel.ts'
import { OUTDATED } from '../../../notifications/channel.ts'
import type { Message, Waiting } from '../../../notifications/endpoint.ts'
import { deliveryOf, type Notice } from '../../../notifications/notices.ts'
import { renderFreedPush, renderPush, renderPushTest } from '../../../notifications/push/payload.ts'
import type { PushTarget } from '../../../notifications/push/subscription.ts'
import type { SeatEvents } from '../../../notifications/seat-events.ts'
import { MINUTE } from '../../../protocol/durations.ts'
import { logFault } from '../../../runtime/log.ts'
import { publicOrigin } from '../../../runtime/settings.ts'
import { post } from '../../delivery/post.ts'
import type { Env } from '../../env.ts'
import { pushAuthorization } from '../../push-key/push-key.ts'
import type { Addressee } from '../notifications/addressee.ts'

const UNSIGNED: SendResult = {
  verdict: 'unavailable',
  status: null,
  error: 'The server could not sign it.',
  wait: null,
}

function meaningOf(status: number): Verdict {
  if (status === 404 || status === 410) return 'gone'
  return status >= 500 ? 'unavailable' : 'rejected'
}

/** Web Push. A notice is worded when it is sent, so that its deadline and its badge are true. */
export class PushChannel implements Channel<PushTarget> {
  readonly policy: Policy = { longestDelay: 30 * MINUTE, givesUpOn: 'delivery', whenGone: 'remove', keepsLog: false }
  readonly #env: Env
  readonly #addressee: Addressee

  constructor(env: Env, addressee: Addressee) {
    this.#env = env
    this.#addressee = addressee
  }

  render({ match }: PushTarget, { summary, notices }: SeatEvents): NewDelivery[] {
    return match === null || match === summary.id ? notices.map((notice) => deliveryOf(notice, summary)) : []
  }

  renderTest({ origin }: PushTarget): Message {
    return renderPushTest(publicOrigin(this.#env, origin))
  }

  heldUntil(_: PushTarget, waiting: Waiting, now: number): number {
    return this.#addressee.heldUntil(waiting, now)
  }

  async send(target: PushTarget, { message: queued }: Outgoing, timeout: AbortSignal): Promise<SendResult> {
    const { url, keys } = target
    const origin = publicOrigin(this.#env, target.origin)
    // A test and a tournament's news are worded already, and so have headers.
    const message = 'ttl' in queued.headers ? queued : this.#word(target, queued, origin)
    if (!message) return OUTDATED
    const authorization = await pushAuthorization(this.#env, url, origin).catch((error) =>
      logFault('vapid.failed', error),
    )
    if (!authorization) return UNSIGNED
    // Padded to the full 4,096 bytes, it is reported to be refused by Firefox on Android.
    const body = await encryptNotification({ endpoint: url, expirationTime: null, keys }, utf8ToBytes(message.body), {
      pad: false,
    })
    const headers = {
      ...message.headers,
      authorization,
      'content-encoding': 'aes128gcm',
      'content-type': 'application/octet-stream',
    }
    return post({ url, headers, body, meaningOf }, timeout)
  }

  #word({ match }: PushTarget, queued: Message, origin: string): Message | null {
    const notice: Notice = JSON.parse(queued.body)
    const turns = match === null ? this.#addressee.turnsWaiting() : null
    if (notice.kind === 'freed') return renderFreedPush(notice, origin, turns)
    const current = this.#addressee.current(queued)
    if (!current) return null
    const { timeZone } = this.#addressee.settings
    return renderPush(current.notice, current.about, { origin, timeZone, turns, now: Date.now() })
  }
}
