// The built Worker, with counts of what Cloudflare bills, at /counts. Under workerd all objects share these globals.

import * as built from './built.js'
import { ASSETS } from './worker/assets.js'

const counts = { workerRequests: 0, objectRequests: 0, socketsClosed: 0, rowsWritten: 0, rowsRead: 0, objectSeconds: 0 }
// What the requests were: by path, or by the object's method.
const calls = {}
const unmetered = new WeakSet()
let isStorageMetered = false
let isInsideCall = false

function replace(target, name, around) {
  const real = target[name]
  target[name] = function (...args) {
    if (this && unmetered.has(this)) return real.apply(this, args)
    return around(() => real.apply(this, args), args)
  }
}

function count(kind, name) {
  counts[kind] += 1
  calls[name] = (calls[name] ?? 0) + 1
}

function timed(work) {
  const started = Date.now()
  const stop = () => {
    counts.objectSeconds += Math.max(1, Date.now() - started) / 1000
  }
  const result = work()
  Promise.resolve(result).then(stop, stop)
  return result
}

// A call out or a timer keeps an object from sleeping. Those that overlap are all counted, so the time is an upper bound.
replace(globalThis, 'fetch', timed)
const timers = new Map()
const { setTimeout: setTimer } = globalThis
globalThis.setTimeout = (work, delay) => {
  const { promise, resolve } = Promise.withResolvers()
  timed(() => promise)
  const timer = setTimer(() => {
    resolve()
    work()
  }, delay)
  timers.set(timer, resolve)
  return timer
}
replace(globalThis, 'clearTimeout', (clear, [timer]) => {
  timers.get(timer)?.()
  clear()
})

function meterStorage(storage) {
  isStorageMetered = true
  replace(Object.getPrototypeOf(storage.sql), 'exec', (exec) => {
    const cursor = exec()
    const rows = cursor.toArray()
    counts.rowsRead += cursor.rowsRead
    counts.rowsWritten += cursor.rowsWritten
    return { toArray: () => rows, rowsRead: cursor.rowsRead, rowsWritten: cursor.rowsWritten }
  })
  for (const [name, kind] of Object.entries({
    setAlarm: 'rowsWritten',
    deleteAlarm: 'rowsWritten',
    getAlarm: 'rowsRead',
  })) {
    replace(Object.getPrototypeOf(storage), name, (call) => {
      counts[kind] += 1
      return call()
    })
  }
}

function countCall(name, call) {
  if (isInsideCall) return call()
  count(name.endsWith('webSocketClose') ? 'socketsClosed' : 'objectRequests', name)
  isInsideCall = true
  try {
    return timed(call)
  } finally {
    isInsideCall = false
  }
}

function metered(Real, className) {
  class Metered extends Real {
    constructor(state, env) {
      if (!isStorageMetered) meterStorage(state.storage)
      super(state, env)
    }
  }
  const names = new Set()
  for (let own = Real.prototype; own !== Object.prototype; own = Object.getPrototypeOf(own))
    for (const name of Object.getOwnPropertyNames(own)) names.add(name)
  names.delete('constructor')
  for (const name of names) replace(Metered.prototype, name, (call) => countCall(`${className}.${name}`, call))
  return Metered
}

export const AddressObject = metered(built.AddressObject, 'AddressObject')
export const DirectoryObject = metered(built.DirectoryObject, 'DirectoryObject')
export const LobbyObject = metered(built.LobbyObject, 'LobbyObject')
export const MatchObject = metered(built.MatchObject, 'MatchObject')
export const PainterObject = metered(built.PainterObject, 'PainterObject')
export const PlayerObject = metered(built.PlayerObject, 'PlayerObject')
export const PushKeyObject = metered(built.PushKeyObject, 'PushKeyObject')

// Its heartbeat costs the same however many play, and beats faster here than on Cloudflare, so it is left out.
export class UptimeObject extends built.UptimeObject {
  paused() {
    return countCall('UptimeObject.paused', () => super.paused())
  }

  constructor(state, env) {
    unmetered.add(state.storage).add(state.storage.sql)
    super(state, env)
  }
}

export const OperatorObject = metered(built.OperatorObject, 'OperatorObject')
export const RatingsObject = metered(built.RatingsObject, 'RatingsObject')
export const TournamentObject = metered(built.TournamentObject, 'TournamentObject')
export const PublicTournamentsObject = metered(built.PublicTournamentsObject, 'PublicTournamentsObject')
export const { Repair } = built

export default {
  fetch(request, env, context) {
    const { pathname } = new URL(request.url)
    if (pathname === '/counts') return Response.json({ ...counts, ...calls })
    // On Cloudflare a static asset never reaches the Worker.
    if (!ASSETS[pathname]?.length) count('workerRequests', `${request.method} ${pathname.replace(/[mp]_[\w-]+/, 'ID')}`)
    return built.default.fetch(request, env, context)
  },
}
