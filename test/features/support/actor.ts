import { AsyncLocalStorage } from 'node:async_hooks'
import { isTakingTurns, nextTurn, slowly } from '../../support/turns.ts'
import { objectStorage } from './storage.ts'
import { HibernatingSockets } from './web-sockets.ts'

const LONGEST_TIMER = 2 ** 31 - 1
const { setTimeout, clearTimeout } = globalThis
const running = new AsyncLocalStorage()
/** The objects' timers that have yet to fire. */
const timers = new Map()

/** The real time, which a test's stopped clock leaves alone, as it does workerd's. */
const realNow = () => performance.timeOrigin + performance.now()

const isQuick = (delay) => isTakingTurns() && delay < 1000
const pause = () => new Promise((resolve) => objectTimers.setTimeout(resolve, 1))

/** Timers that know their object, since one that has a timer cannot be evicted. */
export const objectTimers = {
  setTimeout(work, delay, ...args) {
    const actor = running.getStore()
    if (!actor && isQuick(delay)) return void nextTurn().then(() => work(...args))
    if (!actor) return setTimeout(work, delay, ...args)
    const fire = () => {
      objectTimers.clearTimeout(timer)
      running.run(actor, work, ...args)
    }
    const timer = isQuick(delay) ? slowly(() => timers.has(timer) && fire()) : setTimeout(fire, delay)
    timers.set(timer, { actor, delay, fire })
    return timer
  },
  clearTimeout(timer) {
    timers.delete(timer)
    clearTimeout(timer)
  },
}

/** For Node's own work, whose timers are no object's. */
export const outsideObjects = (work) => running.run(undefined, work)

/** One Durable Object: its storage, alarm and sockets, and the instance that is made whenever it wakes. */
export class Actor {
  hasWoken = false
  #construct
  #state
  #instance = null
  #constructed = null
  #events = 0
  #alarm = null
  #isGone = false

  constructor(id, construct) {
    const sockets = new HibernatingSockets((handler, ...args) => this.run((instance) => instance[handler]?.(...args)))
    this.#construct = construct
    this.#state = {
      id,
      storage: objectStorage((at) => this.#schedule(at)),
      acceptWebSocket: (socket) => sockets.accept(socket),
      getWebSockets: () => sockets.all(),
      setWebSocketAutoResponse: (pair) => sockets.answerWith(pair),
      blockConcurrencyWhile: (work) => {
        this.#constructed = work()
        return this.#constructed
      },
    }
  }

  /**
   * Each event, and each answer, has a turn of the event loop to itself, and storage answers within the turn. So, as
   * behind an input gate, events interleave only where an object waits for something other than its storage.
   */
  async run(work) {
    this.hasWoken = true
    this.#events += 1
    try {
      await nextTurn()
      return await running.run(this, async () => {
        this.#instance ??= this.#construct(this.#state)
        await this.#constructed
        return work(this.#instance, this.#state)
      })
    } finally {
      await nextTurn()
      this.#events -= 1
    }
  }

  /** Runs the alarm now, if one is set, and says whether it was. */
  ring(info) {
    return this.run(async (instance, { storage }) => {
      const at = await storage.getAlarm()
      if (at === null || (info && info.scheduledTime !== at)) return false
      await storage.deleteAlarm()
      await instance.alarm(info)
      return true
    })
  }

  /** Waits for its events and its timers, as workerd does, but fires a timer of under a second without the wait. */
  async evict() {
    while (this.#events > 0 || this.#timers.length > 0) {
      this.#timers.find(([, { delay }]) => delay < 1000)?.[1].fire()
      await outsideObjects(pause)
    }
    this.#instance = null
  }

  /** Ends its timers and its alarm for good. */
  destroy() {
    this.#isGone = true
    clearTimeout(this.#alarm)
    for (const [timer] of this.#timers) objectTimers.clearTimeout(timer)
  }

  get #timers() {
    return [...timers].filter(([, { actor }]) => actor === this)
  }

  #schedule(at) {
    clearTimeout(this.#alarm)
    const delay = Math.max(0, Math.ceil(at - realNow()))
    if (at === null || this.#isGone || delay > LONGEST_TIMER) return
    // A timer may fire a moment before the clock shows its time.
    this.#alarm = setTimeout(() => (realNow() < at ? this.#schedule(at) : this.ring({ scheduledTime: at })), delay)
  }
}
