import { evictDurableObject, runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { FEATURES } from '../../../src/api/player-stubs.ts'
import { StoredMatch } from '../../../src/objects/match/stored-match.ts'
import { MailChannel } from '../../../src/objects/player/mail/mail-channel.ts'
import { settingsOf } from '../../../src/runtime/settings.ts'
import { pause } from '../support/api.ts'
import { objectOf, rowsOf } from '../support/objects.ts'
import { diceFor } from './dice.ts'
import { makeRepeatable } from './repeatable.ts'

const INJECTED = 'Simulated fault'
const WRITE = /^\s*(INSERT|UPDATE|DELETE|CREATE)/

function hangUp(socket) {
  socket.accept()
  socket.close(1000)
}

function ping(socket) {
  const stop = new AbortController()
  const { signal } = stop
  return new Promise((resolve) => {
    socket.addEventListener('message', ({ data }) => data === 'pong' && resolve(), { signal })
    socket.addEventListener('close', resolve, { signal })
    socket.send('ping')
  }).finally(() => stop.abort())
}

/**
 * Stands between the real objects and the runtime: it can cut off a call or refuse a write, and it holds each
 * outbox's timer, and each wait's, until told to fire it. Vitest's spies would keep every call, so it patches by hand.
 */
export class Platform {
  /** Every match that anything has tried to create. */
  matches = new Set()
  /** Faults in the log that the simulation did not cause. */
  surprises = []
  #count
  #undo = []
  #timers = new Map()
  #intervals = new Set()
  #sockets = new Set()
  #calls = 0
  #inFlight = 0
  #fuses = {}
  #reachingIn = false

  constructor(count) {
    this.#count = count
  }

  async install(seed) {
    const dice = diceFor(`server ${seed}`)
    this.#undo.push(await makeRepeatable(seed, (...what) => this.#patch(...what)))
    const sql = await runInDurableObject(env.LOBBY.getByName('kings-corners'), (_, { storage }) => storage.sql)
    this.#patch(Object.getPrototypeOf(sql), 'exec', (exec, [query]) => {
      if (WRITE.test(query)) this.#burn('write refused')
      else this.#burn('allowance spent', { message: 'Exceeded allowed rows read in Durable Objects free tier' })
      return exec()
    })
    for (const name of ['get', 'getByName']) {
      this.#patch(Object.getPrototypeOf(env.MATCH), name, (get) => (this.#reachingIn ? get() : this.#unreliable(get())))
    }
    this.#patch(StoredMatch.prototype, 'commit', (commit, [{ match }], { scheduler }) => {
      const real = globalThis.setTimeout
      globalThis.setTimeout = (work, delay) =>
        delay < 1000 ? this.#timers.set(match.id, { work, scheduler }).size : real(work, delay)
      try {
        return commit()
      } finally {
        globalThis.setTimeout = real
      }
    })
    this.#patch(globalThis, 'setInterval', (_, [work]) => {
      this.#intervals.add(work)
      return work
    })
    this.#patch(globalThis, 'clearInterval', (clear, [timer]) => this.#intervals.delete(timer) || clear())
    this.#patch(globalThis, 'fetch', (send) => this.#track(send))
    this.#patch(MailChannel.prototype, 'send', (send) => this.#track(send))
    // What a fault does to an expert's turn does not hang on how long it thinks.
    const settings = settingsOf(env)
    const { EXPERT_PLAYOUTS } = settings
    settings.EXPERT_PLAYOUTS = 20
    this.#undo.push(() => Object.assign(settings, { EXPERT_PLAYOUTS }))
    this.#patch(Math, 'random', () => dice.random())
    this.#patch(crypto, 'getRandomValues', (_, [bytes]) => {
      bytes.set(bytes.map(() => dice.below(256)))
      return bytes
    })
    this.#patch(console, 'error', (_, [line]) => String(line).includes(INJECTED) || this.surprises.push(line))
    this.#patch(console, 'log', () => {})
  }

  uninstall() {
    for (const socket of this.#sockets) if (socket.readyState === WebSocket.OPEN) socket.close(1000)
    for (const undo of this.#undo.splice(0).reverse()) undo()
  }

  /** After `skip` more chances to happen, the fault happens `times` times running. `only` aims it at calls of one method. */
  light(fault, skip, times, only = null) {
    this.#fuses[fault] = { skip, times, only }
  }

  mend() {
    this.#fuses = {}
  }

  /** For the simulation's own synchronous reads, which no fault should stop. */
  unhindered(work) {
    const fuses = this.#fuses
    this.#fuses = {}
    try {
      return work()
    } finally {
      this.#fuses = fuses
    }
  }

  inside(id, work) {
    return runInDurableObject(this.stubOf(id), (instance, state) => work(state.storage, instance))
  }

  /** An object that has stored nothing has no rows. */
  read(id, query) {
    return this.inside(id, ({ sql }) => this.unhindered(() => rowsOf(sql, query)))
  }

  async stateOf(match) {
    return JSON.parse((await this.read(match, 'SELECT json FROM state'))[0].json)
  }

  tickIntervals(times) {
    for (const work of [...this.#intervals]) for (let tick = 0; tick < times; tick++) work()
  }

  /** A timer that is held here does not keep its object awake, so workerd may have replaced the instance that set it. */
  async fireTimer(id) {
    const timer = this.#timers.get(id)
    this.#timers.delete(id)
    if (timer) await this.inside(id, (_, { scheduler }) => scheduler === timer.scheduler && timer.work())
  }

  async evict(id) {
    await this.quiet()
    // Only a running object can be evicted.
    await this.inside(id, () => {})
    await evictDurableObject(this.stubOf(id))
    this.#timers.delete(id)
  }

  /** Waits until no call, webhook or mail is in flight. */
  async quiet() {
    while (this.#inFlight > 0) {
      while (this.#inFlight > 0) await pause(1)
      await pause(0)
    }
  }

  /** `quiet`, and every frame and close has arrived too, and been acted on. A pong follows all that was sent before it. */
  async settle() {
    for (let calls = -1; calls !== this.#calls; ) {
      await this.quiet()
      calls = this.#calls
      await Promise.all([...this.#sockets].filter(({ readyState }) => readyState === WebSocket.OPEN).map(ping))
      await pause(0)
    }
  }

  stubOf(id) {
    this.#reachingIn = true
    const stub = /^[mpt]_/.test(id) ? objectOf(id) : env.LOBBY.getByName(id)
    this.#reachingIn = false
    return stub
  }

  #unreliable(stub) {
    const call = async (method, args) => {
      if (method === 'create' && args[0].seats) this.matches.add(args[0].id)
      if (method === 'follow' && args[0].founding) this.matches.add(args[0].founding.id)
      this.#burn('call lost', { method })
      const answer = await stub[method](...args)
      try {
        this.#burn('call’s answer lost', { method })
      } catch (fault) {
        // The socket in a lost answer would lose its connection too.
        if (answer?.webSocket) hangUp(answer.webSocket)
        throw fault
      }
      if (answer?.webSocket) this.#sockets.add(answer.webSocket)
      return answer
    }
    return new Proxy(
      {},
      {
        get:
          (_, method) =>
          (...args) => {
            if (method === Symbol.dispose) return stub[method]()
            if (method === 'catch') return this.#track(() => stub.catch(...args))
            return Object.hasOwn(FEATURES, method) || method === 'wakeForMove'
              ? this.#unreliable(stub[method]())
              : this.#track(() => call(method, args))
          },
      },
    )
  }

  async #track(work) {
    this.#calls += 1
    this.#inFlight += 1
    try {
      return await work()
    } finally {
      this.#inFlight -= 1
    }
  }

  #burn(fault, { message = fault, method } = {}) {
    const fuse = this.#fuses[fault]
    if (!fuse || (fuse.only && fuse.only !== method) || fuse.skip-- > 0 || fuse.times-- <= 0) return
    this.#count(fault)
    throw Object.assign(new Error(`${INJECTED}: ${message}.`), { retryable: true })
  }

  #patch(target, name, around) {
    const real = target[name]
    target[name] = function (...args) {
      return around(() => real.apply(this, args), args, this)
    }
    this.#undo.push(() => {
      target[name] = real
    })
  }
}
