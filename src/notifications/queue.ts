import { LIMITS } from '../protocol/limits.ts'
import type { NewDelivery } from './channel.ts'
import { type Endpoint, type Hold, isDown, isEnabled, type Waiting } from './endpoint.ts'

/** When each waiting delivery may be tried. */
export type Timetable = (waiting: Waiting) => number

/** The times that back-offs allow. All of a match's deliveries get the same one, which keeps them in order. */
export function backOffTimes({ health: { holds, notBefore, probe }, waiting }: Endpoint): Timetable {
  const probed = new Set(waiting.filter(({ number }) => probe && number > probe.after).map(({ match }) => match))
  return ({ match }) => {
    const hold = holds[match]
    if (hold) return Math.max(notBefore, hold.notBefore)
    return probe && probed.has(match) ? Math.min(probe.at, notBefore) : notBefore
  }
}

export function nextAttemptAt(endpoint: Endpoint, timeOf: Timetable): number | null {
  return isEnabled(endpoint) && endpoint.waiting.length > 0 ? Math.min(...endpoint.waiting.map(timeOf)) : null
}

/**
 * The oldest delivery that is due. A failing endpoint is tried with the match most likely to succeed: the newest
 * that has not failed, or else the one that has been held up longest.
 */
export function nextDelivery({ health, waiting }: Endpoint, timeOf: Timetable, now: number): Waiting | null {
  const due = waiting.filter((delivery) => timeOf(delivery) <= now)
  if (health.failures === 0) return due[0] ?? null
  const heldUntil = ({ match }: Waiting): number => health.holds[match]?.notBefore ?? 0
  const chosen =
    due.findLast(({ match }) => !health.holds[match]) ?? due.toSorted((a, b) => heldUntil(a) - heldUntil(b))[0]
  return due.find(({ match }) => match === chosen?.match) ?? null
}

/** The number of each match's oldest delivery. */
export function oldestByMatch(waiting: Waiting[]): Map<string, number> {
  return new Map(waiting.toReversed().map(({ match, number }) => [match, number]))
}

/**
 * Takes deliveries out of the queue, and ends the holds of matches that have none left. One that becomes its match's
 * oldest keeps the back-off, but has its own three days.
 */
export function without(endpoint: Endpoint, numbers: number[], now: number): Endpoint {
  if (numbers.length === 0) return endpoint
  const gone = new Set(numbers)
  const waiting = endpoint.waiting.filter(({ number }) => !gone.has(number))
  if (waiting.length === endpoint.waiting.length) return endpoint
  const [before, after] = [oldestByMatch(endpoint.waiting), oldestByMatch(waiting)]
  const holds = Object.entries(endpoint.health.holds)
    .filter(([match]) => after.has(match))
    .map(([match, hold]): [string, Hold] => [
      match,
      after.get(match) === before.get(match) ? hold : { ...hold, since: now },
    ])
  return { ...endpoint, waiting, health: { ...endpoint.health, holds: Object.fromEntries(holds) } }
}

/** Notes which deliveries are about a turn of this match other than its present one. */
export function markOutdated(endpoint: Endpoint, match: string, turn: number | null): Endpoint {
  const isOver = (delivery: Waiting): boolean =>
    delivery.match === match && !delivery.outdated && delivery.turn !== undefined && delivery.turn !== turn
  if (!endpoint.waiting.some(isOver)) return endpoint
  return {
    ...endpoint,
    waiting: endpoint.waiting.map((delivery) => (isOver(delivery) ? { ...delivery, outdated: true } : delivery)),
  }
}

/** The deliveries that a later one replaces, and the outdated ones that a failure has held up. */
export function superseded(endpoint: Endpoint): number[] {
  const { waiting, health } = endpoint
  const topicOf = ({ match, topic }: Waiting): string => `${match} ${topic}`
  const latest = new Map(waiting.filter(({ topic }) => topic).map((delivery) => [topicOf(delivery), delivery]))
  return waiting
    .filter(
      (delivery) =>
        (delivery.topic && latest.get(topicOf(delivery)) !== delivery) ||
        (delivery.outdated && (isDown(endpoint) || health.holds[delivery.match])),
    )
    .map(({ number }) => number)
}

/** A receiver that works, but slowly, is allowed a longer queue than one that is down. */
export function backlogOf(endpoint: Endpoint): number {
  return isDown(endpoint) ? LIMITS.webhookBacklog : LIMITS.deliveriesKept
}

export interface Rendered {
  endpoint: Endpoint
  deliveries: NewDelivery[]
}

/** Leaves each message that several endpoints would send to the one that is best placed to send it. */
export function withoutRepeats(rendered: Rendered[]): Rendered[] {
  const best = new Map<string, { delivery: NewDelivery; rank: number }>()
  for (const { endpoint, deliveries } of rendered) {
    for (const delivery of deliveries) {
      if (!delivery.once) continue
      const { key, pings } = delivery.once
      const rank = (isEnabled(endpoint) ? 4 : 0) + (pings ? 2 : 0) + (isDown(endpoint) ? 0 : 1)
      if (rank > (best.get(key)?.rank ?? -1)) best.set(key, { delivery, rank })
    }
  }
  return rendered.map(({ endpoint, deliveries }) => ({
    endpoint,
    deliveries: deliveries.filter((delivery) => !delivery.once || best.get(delivery.once.key)?.delivery === delivery),
  }))
}
