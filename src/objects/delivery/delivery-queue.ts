import type { Channel, Channels, NewDelivery, SendResult } from '../../notifications/channel.ts'
import { type Endpoint, failingSince, isDown, type Waiting, withoutBackOff } from '../../notifications/endpoint.ts'
import {
  backlogOf,
  markOutdated,
  oldestByMatch,
  superseded,
  without,
  withoutRepeats,
} from '../../notifications/queue.ts'
import { afterFailure, afterSuccess, isHopeless, withoutHold } from '../../notifications/retry.ts'
import type { SeatEvents } from '../../notifications/seat-events.ts'
import { isoTime } from '../../protocol/durations.ts'
import type { Attempt, Delivery } from '../../protocol/webhooks.ts'
import type { Database } from '../../runtime/database.ts'
import { DeliveryLog, newDeliveryId } from './delivery-log.ts'
import { EndpointStore } from './endpoint-store.ts'

export function attemptOf({ status, error }: SendResult, at: number): Attempt {
  return { at: isoTime(at), status, error }
}

/** What an object has still to send, by any channel, and what follows from each attempt. It sends nothing itself. */
export class DeliveryQueue {
  readonly endpoints: EndpointStore
  readonly log: DeliveryLog
  readonly #database: Database
  readonly #channels: Channels = {}

  constructor(database: Database) {
    this.log = new DeliveryLog(database)
    this.endpoints = new EndpointStore(database, this.log)
    this.#database = database
  }

  addChannels(channels: Channels): void {
    Object.assign(this.#channels, channels)
  }

  channelOf({ channel: name }: Endpoint): Channel {
    const channel = this.#channels[name]
    if (!channel) throw new Error(`This object has no ${name} channel.`)
    return channel
  }

  /** Queues what each endpoint wants of a change. Call it in the transaction that stores the change. */
  enqueue(match: SeatEvents['summary'], changeFor: (endpoint: Endpoint) => SeatEvents | null, now: number): void {
    const rendered = this.endpoints.all().map((endpoint) => {
      const change = changeFor(endpoint)
      return { endpoint, deliveries: change ? this.channelOf(endpoint).render(endpoint, change) : [] }
    })
    for (const { endpoint, deliveries } of withoutRepeats(rendered)) {
      const appended = this.#append(endpoint, match.id, deliveries, now)
      const marked = markOutdated(appended, match.id, match.turn?.number ?? null)
      if (marked !== endpoint) this.endpoints.save(this.#thinOut(marked, now))
    }
  }

  /** Queues deliveries that no change to a match has set off. `match` only groups them. */
  add(endpoint: Endpoint, match: string, deliveries: NewDelivery[], now: number): void {
    this.#database.transaction(() =>
      this.endpoints.save(this.#thinOut(this.#append(endpoint, match, deliveries, now), now)),
    )
  }

  /** Drops what these players wrote in a match, if it still waits. Call it in the transaction that silences them. */
  dropChat(endpoint: Endpoint, match: string, writers: string[]): void {
    const numbers = endpoint.waiting
      .filter((delivery) => delivery.match === match && delivery.writer && writers.includes(delivery.writer))
      .map(({ number }) => number)
    if (numbers.length > 0) this.endpoints.save(this.#finish(endpoint, numbers, 'superseded', null))
  }

  /** Logs a delivery that is only ever sent by hand, and gives its number. */
  logUnqueued(endpoint: Endpoint, delivery: NewDelivery & Pick<Delivery, 'match'>, now: number): number {
    const number = endpoint.log.last + 1
    this.#database.transaction(() => {
      this.log.add(endpoint, number, { ...delivery, status: 'failed' }, now)
      this.endpoints.save(this.#grown(endpoint, 1, now))
    })
    return number
  }

  /** Takes note of a scheduled attempt, begun at `at`. */
  record(sentTo: Endpoint, delivery: Waiting, result: SendResult, at: number): void {
    this.#change(sentTo, result, (endpoint, now) => {
      const { number, match } = delivery
      const attempt = attemptOf(result, at)
      const { health } = endpoint
      if (result.verdict === 'outdated') return this.#finish(endpoint, [number], 'superseded', null)
      if (result.verdict === 'delivered') {
        return this.#finish({ ...endpoint, health: afterSuccess(health, match, now) }, [number], 'delivered', attempt)
      }
      const failing = { ...health, failingSince: health.failingSince ?? now }
      if (result.verdict === 'rejected')
        return this.#finish({ ...endpoint, health: failing }, [number], 'failed', attempt)

      this.log.update(endpoint, number, null, attempt)
      // Its owner has mended it meanwhile, or the delivery has left the queue: there is nothing to back off from.
      if (endpoint.url !== sentTo.url || !endpoint.waiting.some((other) => other.number === number)) return endpoint
      if (result.verdict === 'gone') {
        return {
          ...endpoint,
          health: { ...failing, disabledReason: `The receiver answered ${result.status}: it is gone.` },
        }
      }
      const failure = { match, result, policy: this.channelOf(endpoint).policy, now, chance: Math.random() }
      const failed = afterFailure(endpoint, failure)
      // The three days are the oldest delivery's, which a turn's notice may pass in quiet hours.
      const isOldest = oldestByMatch(endpoint.waiting).get(match) === number
      if (!isOldest || !isHopeless(failed, failure)) return this.#thinOut({ ...endpoint, health: failed }, now)
      return this.#finish({ ...endpoint, health: withoutHold(failed, match) }, [number], 'failed', null)
    })
  }

  /** Takes note of an attempt by hand. A success ends every back-off. A failure shows, but adds to none. */
  recordByHand(sentTo: Endpoint, number: number | null, result: SendResult, at: number): void {
    this.#change(sentTo, result, (endpoint) => {
      const attempt = attemptOf(result, at)
      if (result.verdict !== 'delivered') {
        if (number !== null) this.log.update(endpoint, number, null, attempt)
        const { health } = endpoint
        const isItsOwn = result.error !== null && !result.isOurs && endpoint.url === sentTo.url
        return isItsOwn ? { ...endpoint, health: { ...health, failedByHandAt: health.failedByHandAt ?? at } } : endpoint
      }
      const isWell = failingSince(endpoint) === null && !isDown(endpoint)
      const mended = isWell ? endpoint : { ...endpoint, health: withoutBackOff(endpoint.health) }
      return this.#finish(mended, number === null ? [] : [number], 'delivered', attempt)
    })
  }

  /** Reads the endpoint afresh, since its owner may have changed or deleted it during the attempt. */
  #change({ id }: Endpoint, { verdict }: SendResult, work: (endpoint: Endpoint, now: number) => Endpoint): void {
    const endpoint = this.endpoints.find(id)
    if (!endpoint) return
    if (verdict === 'gone' && this.channelOf(endpoint).policy.whenGone === 'remove') {
      this.endpoints.removeWhere((other) => other.id === id)
      return
    }
    this.#database.transaction(() => {
      const changed = work(endpoint, Date.now())
      if (changed !== endpoint) this.endpoints.save(changed)
    })
  }

  #append(endpoint: Endpoint, match: string, deliveries: NewDelivery[], now: number): Endpoint {
    if (deliveries.length === 0) return endpoint
    // The usual push is sent at once and not kept. In the endpoint's own row, it spares the log two writes.
    const carriesFirst = endpoint.waiting.length === 0 && !this.channelOf(endpoint).policy.keepsLog
    const added = deliveries.map((delivery, index): Waiting => {
      const number = endpoint.log.last + 1 + index
      const { turn, topic, remindAt, writer, message } = delivery
      const carried = carriesFirst && index === 0 ? { id: newDeliveryId(number), message } : undefined
      if (!carried) this.log.add(endpoint, number, { ...delivery, match, status: 'pending' }, now)
      return { number, match, turn, topic, remindAt, writer, carried }
    })
    return this.#grown({ ...endpoint, waiting: [...endpoint.waiting, ...added] }, added.length, now)
  }

  /** Prunes one more than it adds, so that a log which is too long shrinks. */
  #grown(endpoint: Endpoint, count: number, now: number): Endpoint {
    const grown = { ...endpoint, log: { ...endpoint.log, last: endpoint.log.last + count, lastAt: now } }
    if (!this.channelOf(endpoint).policy.keepsLog) return grown
    return { ...grown, log: { ...grown.log, prunedThrough: this.log.prune(grown, count + 1, now) } }
  }

  #thinOut(endpoint: Endpoint, now: number): Endpoint {
    const current = this.#finish(endpoint, superseded(endpoint), 'superseded', null)
    const backlog = backlogOf(current)
    const oldest = current.waiting.slice(0, -backlog).map(({ number }) => number)
    const error = `Dropped, because ${backlog} newer deliveries were waiting.`
    return this.#finish(current, oldest, 'failed', { at: isoTime(now), status: null, error })
  }

  #finish(endpoint: Endpoint, numbers: number[], status: Delivery['status'], attempt: Attempt | null): Endpoint {
    const { keepsLog } = this.channelOf(endpoint).policy
    for (const number of numbers) {
      if (keepsLog && number > endpoint.log.prunedThrough) this.log.update(endpoint, number, status, attempt)
      else this.log.remove(endpoint, number)
    }
    return without(endpoint, numbers, Date.now())
  }
}
