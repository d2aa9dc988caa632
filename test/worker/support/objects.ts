import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest'
import { WebhookChannel } from '../../../src/objects/delivery/webhook-channel.ts'
import { matchAt, playerAt, tournamentAt } from '../../../src/objects/ids.ts'
import { MailChannel } from '../../../src/objects/player/mail/mail-channel.ts'
import { PushChannel } from '../../../src/objects/player/push/push-channel.ts'
import { settingsOf } from '../../../src/runtime/settings.ts'
import { eventually } from './api.ts'

export const START = Date.parse('2040-03-01T12:00:00Z')

/** A game's id names its ratings. */
export function objectOf(id) {
  if (id === 'uptime') return env.UPTIME.getByName(id)
  if (id.startsWith('m_')) return matchAt(env, id)
  if (id.startsWith('t_')) return tournamentAt(env, id)
  return id.startsWith('p_') ? playerAt(env, id) : env.RATINGS.getByName(id)
}
export const inside = (id, work) => runInDurableObject(objectOf(id), (instance, state) => work(state, instance))
export const alarmOf = (id) => inside(id, (state) => state.storage.getAlarm())
/** A table that has not been needed yet does not exist, and so has no rows. */
export function rowsOf(sql, query, ...values) {
  try {
    return sql.exec(query, ...values).toArray()
  } catch (error) {
    if (String(error).includes('no such table')) return []
    throw error
  }
}

export const rows = (id, query) => inside(id, (state) => rowsOf(state.storage.sql, query))

/**
 * Waits for the object's calls and timers to end, and for every feature that it has handed out to be let go of. That
 * happens when the caller's request ends, and a test's own request never does: so a test reaches a feature by `inside`.
 */
export async function evict(id) {
  // Only a running object can be evicted.
  await alarmOf(id)
  await evictDurableObject(objectOf(id))
}

/** Changes the settings of the Worker and of this object, until the test ends. */
export async function useSettings(id, changes) {
  const all = new Set([settingsOf(env)])
  await inside(id, (_, instance) => void all.add(settingsOf(instance.env)))
  for (const settings of all) {
    const before = Object.fromEntries(Object.keys(changes).map((name) => [name, settings[name]]))
    Object.assign(settings, changes)
    onTestFinished(() => void Object.assign(settings, before))
  }
}

/** Stops the clock in the future, where no alarm rings unless the test rings it. */
export function stopTheClock() {
  beforeEach(() => vi.setSystemTime(START))
  afterEach(() => vi.useRealTimers())
}

let sending = 0
for (const { prototype } of [WebhookChannel, PushChannel, MailChannel]) {
  const { send } = prototype
  prototype.send = async function (...args) {
    sending += 1
    try {
      return await send.apply(this, args)
    } finally {
      sending -= 1
    }
  }
}

/** Waits until the objects have no webhook, push or mail in flight, apart from those that a test has left hanging. */
export function sendsDone(ids, hanging = 0) {
  return eventually(async () => {
    for (let quiet = 0; quiet < 2; quiet++) {
      await Promise.all(ids.map(alarmOf))
      if (sending > hanging) throw new Error('A webhook is still in flight.')
    }
  })
}

/** Moves the clock on, ringing each of these objects' alarms on time, as the platform would. */
export async function passTime(milliseconds, ids, { hanging = 0 } = {}) {
  const end = Date.now() + milliseconds
  for (;;) {
    await sendsDone(ids, hanging)
    const alarms = await Promise.all(ids.map(async (id) => ({ id, at: await alarmOf(id) })))
    const [next] = alarms.filter(({ at }) => at !== null && at <= end).sort((a, b) => a.at - b.at)
    if (!next) break
    vi.setSystemTime(Math.max(next.at, Date.now()))
    await runDurableObjectAlarm(objectOf(next.id))
  }
  vi.setSystemTime(end)
}
