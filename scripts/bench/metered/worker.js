// The built Worker, with counts of what Cloudflare bills, at /counts. Under workerd all objects share these globals.
import * as built from './built.js'

const counts = { workerRequests: 0, objectRequests: 0, rowsWritten: 0, rowsRead: 0, objectSeconds: 0 }
let isStorageMetered = false
let isInsideCall = false

function replace(target, name, around) {
  const real = target[name]
  target[name] = function (...args) {
    return around(() => real.apply(this, args), args)
  }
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

function countCall(call) {
  if (isInsideCall) return call()
  counts.objectRequests += 1
  isInsideCall = true
  try {
    return timed(call)
  } finally {
    isInsideCall = false
  }
}

function metered(Real) {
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
  for (const name of names) replace(Metered.prototype, name, countCall)
  return Metered
}

export const AddressObject = metered(built.AddressObject)
export const DirectoryObject = metered(built.DirectoryObject)
export const LobbyObject = metered(built.LobbyObject)
export const MatchObject = metered(built.MatchObject)
export const PainterObject = metered(built.PainterObject)
export const PlayerObject = metered(built.PlayerObject)
export const PushKeyObject = metered(built.PushKeyObject)
export const UptimeObject = metered(built.UptimeObject)
export const OperatorObject = metered(built.OperatorObject)
export const RatingsObject = metered(built.RatingsObject)
export const TournamentObject = metered(built.TournamentObject)
export const PublicTournamentsObject = metered(built.PublicTournamentsObject)
export const { Repair } = built

export default {
  fetch(request, env, context) {
    if (new URL(request.url).pathname === '/counts') return Response.json(counts)
    counts.workerRequests += 1
    return built.default.fetch(request, env, context)
  },
}
