import { DurableObject } from 'cloudflare:workers'
import type { Outage } from '../../match/outages.ts'
import { DAY, isoTime, SECOND } from '../../protocol/durations.ts'
import type { Pause } from '../../protocol/server.ts'
import { Database } from '../../runtime/database.ts'
import { hostFor } from '../../runtime/host.ts'
import { logEvent } from '../../runtime/log.ts'
import { settingsOf } from '../../runtime/settings.ts'
import { Table } from '../../runtime/table.ts'
import type { Env } from '../env.ts'
import { isAnswering } from './front-door.ts'
import { noteOutageEnded } from './uptime.ts'

const OUTAGES_TABLE = 'CREATE TABLE outages (until INTEGER PRIMARY KEY, began INTEGER)'
const STATE_TABLE = 'CREATE TABLE heartbeat (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL)'
// Longer than any turn can last.
const KEPT_FOR = 365 * DAY

interface Heartbeat {
  /** When moves were last known to be possible. */
  upAt: number
  /** Whether they have been known to be impossible since. */
  isDown: boolean
  /** The address by which the Worker was last reached, where that can be trusted. */
  reachedAt: string | null
  /** The last address at which a check succeeded. One that has never answered proves nothing by failing. */
  provenDoor: string | null
  /** The operator's pause, which is an outage for as long as it lasts. */
  pause: Pause | null
}

export interface Uptime {
  outages: Outage[]
  /** The start of an outage that has not ended. */
  downSince: number | null
}

/**
 * Keeps the times at which moves could not be made. It notes at a steady beat that it can write, and that the server's
 * front door answers. A gap in those notes is an outage, whether the server was stopped, frozen, full or shut off.
 */
export class UptimeObject extends DurableObject<Env> {
  readonly #database = new Database(this.ctx.storage)
  readonly #outages = new Table(this.#database, OUTAGES_TABLE)
  readonly #heartbeat = new Table(this.#database, STATE_TABLE)
  #beat: { done: Promise<void>; startedAt: number } | null = null

  /** Makes sure that the heartbeat runs. Throws if storage cannot be written. */
  async watch(reachedAt: string | null): Promise<void> {
    const known = this.#load() ?? this.#noteUp(null, null)
    this.#save({ ...known, reachedAt: reachedAt ?? known.reachedAt })
    const alarm = await this.ctx.storage.getAlarm()
    const next = Date.now() + hostFor(this.env).heartbeat.every
    if (alarm === null || alarm > next) await this.ctx.storage.setAlarm(next)
  }

  /** A request has been refused because storage failed. */
  noteFailure(): void {
    const known = this.#load()
    if (known) this.#noteDown(known, 'storage')
  }

  paused(): Pause | null {
    return this.#load()?.pause ?? null
  }

  /** Pausing again changes only the message, and null ends the pause. */
  async setPause(message: string | null): Promise<void> {
    // So that the pause is given back from this moment, and not from the last beat.
    await this.alarm()
    const known = this.#load()
    if (!known || (message === null && !known.pause)) return
    const pause = message === null ? null : { since: known.pause?.since ?? isoTime(Date.now()), message }
    this.#save({ ...known, pause, isDown: true })
    if (!pause) await this.alarm()
  }

  /** The outages that ended after `since`, as a beat no older than `asOf` found them. */
  async outagesSince(since: number, asOf: number): Promise<Uptime> {
    await (this.#beat && this.#beat.startedAt >= Math.min(asOf, Date.now()) ? this.#beat.done : this.alarm())
    const known = this.#load()
    const outages = this.#outages.all<{ from: number | null; until: number }>(
      'SELECT began AS "from", until FROM outages WHERE until > ? ORDER BY until',
      since,
    )
    return { outages, downSince: known?.isDown ? known.upAt : null }
  }

  override alarm(): Promise<void> {
    const done = this.#check().catch((error) => {
      this.#beat = null
      throw error
    })
    this.#beat = { done, startedAt: Date.now() }
    return done
  }

  async #check(): Promise<void> {
    // First, so that the beat goes on whatever fails below.
    await this.ctx.storage.setAlarm(Date.now() + hostFor(this.env).heartbeat.every)
    const door = settingsOf(this.env).PUBLIC_URL ?? this.#load()?.reachedAt ?? null
    const isOpen = door !== null && (await isAnswering(this.env, door))
    const known = this.#load()
    if (known?.pause) return
    if (known && !isOpen && door !== null && door === known.provenDoor) this.#noteDown(known, 'front door')
    else this.#noteUp(known, isOpen ? door : null)
  }

  #noteDown(known: Heartbeat, cause: string): void {
    if (known.isDown) return
    this.#save({ ...known, isDown: true })
    logEvent('outage.began', { cause })
  }

  #noteUp(known: Heartbeat | null, openDoor: string | null): Heartbeat {
    const [{ heartbeat, startedAt }, now] = [hostFor(this.env), Date.now()]
    const wasOut =
      !known ||
      known.isDown ||
      now - known.upAt > heartbeat.every + heartbeat.mayBeLate ||
      (startedAt ?? 0) > known.upAt
    const provenDoor = openDoor ?? known?.provenDoor ?? null
    const up = { upAt: now, isDown: false, reachedAt: known?.reachedAt ?? null, provenDoor, pause: null }
    this.#database.transaction(() => {
      this.#save(up)
      if (!wasOut) return
      this.#outages.run('DELETE FROM outages WHERE until < ?', now - KEPT_FOR)
      this.#outages.run('INSERT OR IGNORE INTO outages VALUES (?, ?)', now, known?.upAt ?? null)
    })
    if (wasOut) noteOutageEnded(now)
    if (known?.isDown) logEvent('outage.ended', { seconds: Math.round((now - known.upAt) / SECOND) })
    return up
  }

  #load(): Heartbeat | null {
    return this.#heartbeat.allJson<Heartbeat>('SELECT json FROM heartbeat')[0] ?? null
  }

  #save(heartbeat: Heartbeat): void {
    this.#heartbeat.run('INSERT OR REPLACE INTO heartbeat VALUES (1, ?)', JSON.stringify(heartbeat))
  }
}
