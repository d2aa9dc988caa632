import type { Outgoing, SendResult } from '../../notifications/channel.ts'
import type { Endpoint, Waiting } from '../../notifications/endpoint.ts'
import { backOffTimes, nextAttemptAt, nextDelivery, type Timetable } from '../../notifications/queue.ts'
import { SECOND } from '../../protocol/durations.ts'
import { logFault } from '../../runtime/log.ts'
import { earliest, type Scheduler, type Task } from '../../runtime/scheduler.ts'
import type { Env } from '../env.ts'
import { limitsOf } from '../limits-of.ts'
import type { DeliveryQueue } from './delivery-queue.ts'

const SEND_TIMEOUT = 15 * SECOND
const LEASE = SEND_TIMEOUT + 5 * SECOND
// Cloudflare would make a seventh call wait its turn while its time-out ran.
const MOST_IN_FLIGHT = 6
// The free plan allows an invocation 50 fetches. The alarm carries on with the rest.
const SENDS_PER_RUN = 40

/**
 * Sends each endpoint its deliveries, one at a time, without being awaited.
 *
 * A lease is only in memory, with the alarm set for its end: an object that is evicted in mid-send forgets
 * the lease, finds the delivery still waiting, and sends it again.
 */
export class Sender implements Task {
  readonly name = 'deliveries'
  readonly #queue: DeliveryQueue
  readonly #scheduler: Scheduler
  readonly #env: Env
  /** By endpoint: its lease, or the pause after its last call. */
  readonly #busy = new Map<string, { from: number; lasts: number }>()
  /** The calls in flight, each with the end of its lease. */
  readonly #calls = new Map<Promise<unknown>, number>()
  #waitingByHand = 0

  constructor(queue: DeliveryQueue, scheduler: Scheduler, env: Env) {
    this.#queue = queue
    this.#scheduler = scheduler
    this.#env = env
  }

  dueAt(now: number): number | null {
    const due = earliest(this.#queue.endpoints.all().map((endpoint) => this.#dueAt(endpoint, now)))
    if (due === null || this.#hasRoom(now)) return due
    return Math.max(due, earliest([...this.#calls.values()].filter((end) => end > now)) ?? 0)
  }

  run(): void {
    this.#startCalls({ sends: SENDS_PER_RUN })
  }

  /** Sends what is due, and sets the alarm for the rest. Call it once a change to the queue is stored. */
  flush(): void {
    try {
      this.run()
    } finally {
      this.#scheduler.arm()
    }
  }

  /** Tries a delivery now, whatever the back-off. `number` is null for one that is not in the log. */
  async sendByHand(endpoint: Endpoint, delivery: Outgoing, number: number | null): Promise<SendResult> {
    this.#waitingByHand += 1
    while (this.#inFlight(Date.now()).length >= MOST_IN_FLIGHT) await Promise.race(this.#inFlight(Date.now()))
    this.#waitingByHand -= 1
    const at = Date.now()
    const result = await this.#call(endpoint, delivery)
    this.#queue.recordByHand(endpoint, number, result, at)
    this.flush()
    return result
  }

  #timetable(endpoint: Endpoint, now: number): Timetable {
    const [channel, backOff] = [this.#queue.channelOf(endpoint), backOffTimes(endpoint)]
    return (waiting) => Math.max(backOff(waiting), channel.heldUntil?.(endpoint, waiting, now) ?? 0)
  }

  #dueAt(endpoint: Endpoint, now: number): number | null {
    const due = nextAttemptAt(endpoint, this.#timetable(endpoint, now))
    return due === null ? null : Math.max(due, this.#freeSince(endpoint, now))
  }

  #freeSince({ id }: Endpoint, now: number): number {
    const busy = this.#busy.get(id)
    if (!busy) return 0
    // A clock that steps back must not lengthen it.
    busy.from = Math.min(busy.from, now)
    return busy.from + busy.lasts
  }

  #inFlight(now: number): Promise<unknown>[] {
    return [...this.#calls].filter(([, end]) => end > now).map(([call]) => call)
  }

  #hasRoom(now: number): boolean {
    return this.#inFlight(now).length + this.#waitingByHand < MOST_IN_FLIGHT
  }

  /** Whoever has been free for longest goes first, so that slow receivers cannot keep all the places. */
  #startCalls(budget: { sends: number }): void {
    const now = Date.now()
    for (const endpoint of this.#queue.endpoints
      .all()
      .toSorted((a, b) => this.#freeSince(a, now) - this.#freeSince(b, now))) {
      if (budget.sends === 0 || !this.#hasRoom(now)) return
      if ((this.#dueAt(endpoint, now) ?? Infinity) > now) continue
      const delivery = nextDelivery(endpoint, this.#timetable(endpoint, now), now)
      if (!delivery) continue
      budget.sends -= 1
      this.#attempt(endpoint, delivery, budget).catch((error) =>
        logFault('delivery.failed', error, { endpoint: endpoint.id }),
      )
    }
  }

  /** If anything here throws, the lease stands, and the alarm tries again at its end. */
  async #attempt(endpoint: Endpoint, delivery: Waiting, budget: { sends: number }): Promise<void> {
    const at = Date.now()
    this.#busy.set(endpoint.id, { from: at, lasts: LEASE })
    const result = await this.#call(endpoint, delivery.carried ?? this.#queue.log.outgoing(endpoint, delivery.number))
    this.#queue.record(endpoint, delivery, result, at)
    this.#busy.set(endpoint.id, { from: Date.now(), lasts: result.verdict === 'delivered' ? (result.wait ?? 0) : 0 })
    this.#startCalls(budget)
    this.#scheduler.arm()
  }

  async #call(endpoint: Endpoint, delivery: Outgoing): Promise<SendResult> {
    const started = Date.now()
    const timeout = new AbortController()
    // AbortSignal.timeout cannot be cleared, and its timer would keep the object awake.
    const timer = setTimeout(() => timeout.abort(), SEND_TIMEOUT)
    const { promise: ended, resolve: end } = Promise.withResolvers<void>()
    this.#calls.set(ended, Date.now() + LEASE)
    try {
      return await this.#queue.channelOf(endpoint).send(endpoint, delivery, timeout.signal)
    } finally {
      clearTimeout(timer)
      if (endpoint.channel === 'webhook') this.#charge(endpoint.owner, Date.now() - started)
      this.#calls.delete(ended)
      end()
    }
  }

  /** A webhook is its owner's to pay for. It is never held back, since any call may be the notice of a turn. */
  #charge(owner: string, waited: number): void {
    const limits = limitsOf(this.#env)
    void limits.charge(owner, 'webhookCall')
    void limits.charge(owner, 'halfSecondOfWaiting', Math.max(0, Math.floor(waited / (SECOND / 2))))
  }
}
