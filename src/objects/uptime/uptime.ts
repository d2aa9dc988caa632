import { hostFor } from '../../runtime/host.ts'
import { inTime } from '../../runtime/timeout.ts'
import type { Env } from '../env.ts'
import type { Uptime, UptimeObject } from './uptime-object.ts'

// Only a hint, in this isolate's memory: it tells a match that it is worth asking before its deadline comes.
let lastOutageEnd = 0

export function uptimeObject(env: Env): DurableObjectStub<UptimeObject> {
  return env.UPTIME.getByName('uptime')
}

export function noteOutageEnded(until: number): void {
  lastOutageEnd = Math.max(lastOutageEnd, until)
}

/** The end of the latest outage of which this isolate knows. */
export function knownOutageEnd(env: Env): number {
  return Math.max(lastOutageEnd, hostFor(env).startedAt ?? 0)
}

export async function outagesSince(env: Env, since: number, asOf: number): Promise<Uptime> {
  const uptime = await inTime<Uptime>(uptimeObject(env).outagesSince(since, asOf))
  noteOutageEnded(uptime.outages.at(-1)?.until ?? 0)
  return uptime
}
