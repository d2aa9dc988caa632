import { onTestFinished } from 'vitest'
import { UptimeObject } from '../../../src/worker.ts'

const { watch, outagesSince } = UptimeObject.prototype

/** Tests move the clock on by days at a stroke, which the heartbeat would take for an outage. So for them it never misses. */
export function stayUp() {
  Object.assign(UptimeObject.prototype, { watch: () => {}, outagesSince: () => ({ outages: [], downSince: null }) })
}

/** Until the test ends. */
export function useHeartbeatNow() {
  Object.assign(UptimeObject.prototype, { watch, outagesSince })
  onTestFinished(stayUp)
}
