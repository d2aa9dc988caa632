import type { Delivery } from '../protocol/webhooks.ts'
import type { Endpoint, Message, Target, Waiting } from './endpoint.ts'
import type { SeatEvents } from './seat-events.ts'

export interface NewDelivery extends Pick<Waiting, 'turn' | 'topic' | 'remindAt' | 'writer'> {
  type: Delivery['type']
  seq: number | null
  message: Message
  /** Of an object's endpoints that render the same `key`, only one sends it: one that `pings`, if there is one. */
  once?: { key: string; pings: boolean }
}

/**
 * What an answer means.
 * - `refused`: retry. The receiver is there, and may take another match's delivery.
 * - `unavailable`: retry, and send nothing else meanwhile.
 * - `busy`: the same, but as soon as the receiver allows.
 * - `rejected`: this delivery will never be taken.
 * - `gone`: no delivery will ever be taken.
 * - `outdated`: it was not sent, since it is no longer true.
 */
export type Verdict = 'delivered' | 'refused' | 'unavailable' | 'busy' | 'rejected' | 'gone' | 'outdated'

export interface SendResult {
  verdict: Verdict
  /** The receiver's status code, or null if it gave none. */
  status: number | null
  /** In our own words, so that nothing of the receiver's can be read through it. Null for a success. */
  error: string | null
  /** How long the receiver wants to be left alone, in milliseconds, after a success too. */
  wait: number | null
  /** The failure is this server's, as when its relay's quota is spent. It is retried, and the endpoint is not blamed. */
  isOurs?: true
}

export const OUTDATED: SendResult = { verdict: 'outdated', status: null, error: null, wait: null }

export interface Policy {
  /** The longest time between two retries. */
  longestDelay: number
  /** What three days of failure end: the endpoint, which is disabled, or only the delivery. */
  givesUpOn: 'endpoint' | 'delivery'
  whenGone: 'disable' | 'remove'
  /** Whether a delivery is kept once it has left the queue. */
  keepsLog: boolean
}

export interface Outgoing {
  id: string
  message: Message
}

/** A way of telling someone. The queue, its retries and its health are the same for all. */
export interface Channel<Kind extends Target = Target> {
  readonly policy: Policy
  /** What this endpoint is to be sent of a change to a match. */
  render(endpoint: Endpoint<Kind>, change: SeatEvents): NewDelivery[]
  renderTest(endpoint: Endpoint<Kind>, now: number): Message
  /** The time before which a delivery is not to be sent, as in quiet hours. It is asked afresh before each try. */
  heldUntil?(endpoint: Endpoint<Kind>, waiting: Waiting, now: number): number
  /** One attempt. It gives up when `timeout` aborts, and throws only for a fault of this server's. */
  send(endpoint: Endpoint<Kind>, delivery: Outgoing, timeout: AbortSignal): Promise<SendResult>
}

/** The channels that an object has. A match has only webhooks. */
export type Channels = { [Kind in Target as Kind['channel']]?: Channel<Kind> }
