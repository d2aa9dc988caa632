export class RpcTarget {}

const ACTOR = Symbol('actor')

export const actorOf = (stub) => stub[ACTOR]

/** An error loses its class on the way, and keeps its message and its fields. */
function sentOn(error) {
  throw Object.assign(new Error(error.message, { cause: error }), error)
}

function methodOf(target, name) {
  const method = Object.getPrototypeOf(target)[name]
  if (typeof method !== 'function') throw new TypeError(`The RPC receiver does not implement "${name}".`)
  return method
}

/** Has the fields of `own`, and takes any other name for a method of the target that `find` gives inside the object. */
function remote(actor, find, own) {
  return new Proxy(own, {
    get: (_, name) =>
      name in own || name === 'then' || typeof name === 'symbol'
        ? own[name]
        : (...args) => call(actor, find, name, structuredClone(args)),
  })
}

/** Gives a promise of a copy of the result. Where that is an `RpcTarget`, its methods can be called on the promise. */
function call(actor, find, name, args) {
  const result = actor.run(async (instance) => {
    const target = await find(instance)
    const value = await methodOf(target, name).apply(target, args)
    return value instanceof RpcTarget ? value : structuredClone(value)
  })
  // Whoever awaits the call, or a call on its result, hears of a failure.
  result.catch(() => {})
  const disposable = { [Symbol.dispose]: () => {} }
  const received = (value) => (value instanceof RpcTarget ? remote(actor, () => value, disposable) : value)
  const promise = ['then', 'catch', 'finally'].map((way) => [
    way,
    (...handlers) => result.then(received, sentOn)[way](...handlers),
  ])
  return remote(actor, () => result, { ...disposable, ...Object.fromEntries(promise) })
}

export function stubOf(actor, id) {
  const fetch = (...args) => actor.run((instance) => instance.fetch(new Request(...args))).catch(sentOn)
  return remote(actor, (instance) => instance, { id, fetch, [ACTOR]: actor })
}
