import { createExecutionContext } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { expect, vi } from 'vitest'
import { nextTickAt } from '../../../src/match/deadlines.ts'
import { automaticPlay } from '../../../src/match/turns.ts'
import worker from '../../../src/worker.ts'
import { GAMES } from '../../games/catalogues.ts'
import { ORIGIN } from '../support/api.ts'
import { diceFor } from './dice.ts'
import { Platform } from './platform.ts'

const ALARM_RETRIES = 6

/** One seed's players, what they have been told, and their unreliable way to the server. */
export class World {
  players = []
  /** By match: the latest view that any player was given. */
  views = new Map()
  webhooks = []
  phones = []
  mailbox = null
  replies = []
  devices = []
  /** Those who follow a match or an inbox by socket, each with every frame that it has had. */
  followers = []
  /** The `?wait=` requests whose answers have yet to be checked. */
  waits = new Set()
  /** The player who may delete their account. */
  leaver = null
  /** Moves and messages, each with every answer that the server gave to it. */
  keyed = []
  /** Objects whose alarm the platform has dropped. Only these may need a request to wake them. */
  abandoned = new Set()
  story = []
  #keys = 0

  constructor(seed, tally) {
    this.dice = diceFor(`world ${seed}`)
    this.count = (what, times = 1) => {
      tally[what] = (tally[what] ?? 0) + times
    }
    this.platform = new Platform((fault) => this.note(fault))
  }

  get objects() {
    return [...this.platform.matches, ...new Set([...this.players, this.leaver].map(({ id }) => id))]
  }

  note(what) {
    this.count(what)
    this.story.push(what)
  }

  player(id) {
    return this.players.find((player) => player.id === id)
  }

  wait(milliseconds) {
    vi.setSystemTime(Date.now() + milliseconds)
  }

  newKey() {
    return `key-${this.#keys++}`
  }

  async ask(player, method, path, body, key) {
    const headers = {
      'cf-connecting-ip': '192.0.2.1',
      ...(player && { authorization: `Bearer ${player.token}` }),
      ...(path.includes('/socket') && { upgrade: 'websocket' }),
      ...(key && { 'idempotency-key': key }),
    }
    const sent = typeof body === 'string' ? body : JSON.stringify(body)
    const request = new Request(ORIGIN + path, { method, headers, body: sent })
    const response = await worker.fetch(request, env, createExecutionContext())
    const text = await response.text()
    const answer = { status: response.status, ok: response.ok, body: text ? JSON.parse(text) : null }
    if (response.webSocket) answer.socket = response.webSocket
    this.story.push(
      `${player?.name ?? 'Anyone'} ${method} ${path.replace(/(_.{4})[\w-]+/, '$1')} ${answer.body?.code ?? answer.status}`,
    )
    const view = answer.ok && (answer.body?.match?.seats ? answer.body.match : answer.body)
    if (view?.seats) this.views.set(view.id, view)
    return answer
  }

  /** For a request that no fault is in the way of. */
  async must(...request) {
    const { ok, body } = await this.ask(...request)
    if (!ok) throw new Error(`With no fault, ${request[1]} ${request[2]} gave ${JSON.stringify(body)}`)
    return body
  }

  /** Sends as a poor network and an impatient client would. */
  async deliver(send) {
    const way = this.dice.weighted([
      [6, 'request sent once'],
      [1, 'request dropped'],
      [1, 'request repeated'],
      [1, 'request raced with itself'],
    ])
    this.count(way)
    if (way === 'request dropped') return
    const [first] = await Promise.all(way === 'request raced with itself' ? [send(), send()] : [send()])
    if (way === 'request repeated' || (first.status >= 500 && this.dice.chance(0.5))) await send()
  }

  /**
   * Rings an object's alarm if it is due, with the real platform's habits: the clock stands still, an alarm that is
   * set to the ringing one's time is lost, and so is one whose handler keeps throwing. Gives whether it was due.
   */
  ring(id, times = 1) {
    return this.platform.inside(id, async (storage, instance) => {
      // Inside an alarm the real clock reads the alarm's own time. This one cannot go back, so the alarm takes its time.
      const at = Date.now()
      if (((await storage.getAlarm()) ?? Infinity) > at) return false
      await storage.deleteAlarm()
      for (let rung = 0; rung < times; rung++) await ringWithRetries(instance, at)
      if ((await storage.getAlarm()) === at) await storage.deleteAlarm()
      checkAlarmIsSet(storage, await storage.getAlarm(), this.platform)
      return true
    })
  }
}

/** Checked after every alarm, since the next request would set it again and hide the fault. */
function checkAlarmIsSet({ sql }, alarm, platform) {
  const hasMatch = () => sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'state'").toArray().length > 0
  const match = platform.unhindered(() => hasMatch() && JSON.parse(sql.exec('SELECT json FROM state').one().json))
  if (match && (automaticPlay(GAMES.of(match), match) || nextTickAt(GAMES.of(match), match) !== null))
    expect(alarm, 'stuck: an alarm that leaves work to do sets the next').not.toBeNull()
}

async function ringWithRetries(instance, scheduledTime) {
  for (let retryCount = 0; retryCount <= ALARM_RETRIES; retryCount++) {
    try {
      return await instance.alarm({ scheduledTime, retryCount, isRetry: retryCount > 0 })
    } catch {}
  }
}
