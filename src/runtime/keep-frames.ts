import { DurableObject, RpcTarget } from 'cloudflare:workers'

type Method = (this: unknown, ...args: unknown[]) => unknown

const PLATFORM: unknown[] = [DurableObject.prototype, RpcTarget.prototype]
const wrapped = new WeakSet<object>()

/**
 * An error that leaves an object is given the caller's stack in place of its own, but keeps its other properties.
 * The build passes the Worker's exports here, so that each object copies the stack to `thrownAt`, for `logFault`.
 */
export function keepFrames(exports: Record<string, unknown>): void {
  for (const value of Object.values(exports))
    if (typeof value === 'function' && value.prototype instanceof DurableObject) wrapMethods(value.prototype)
}

function wrapMethods(prototype: object): void {
  if (PLATFORM.includes(prototype) || wrapped.has(prototype)) return
  wrapped.add(prototype)
  for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (get) Object.defineProperty(prototype, name, { get: wrap(get) })
    else if (typeof value === 'function' && name !== 'constructor') Reflect.set(prototype, name, wrap(value))
  }
  wrapMethods(Object.getPrototypeOf(prototype))
}

function wrap(method: Method): Method {
  return function (...args) {
    try {
      const result = method.apply(this, args)
      return result instanceof Promise ? result.then(handOver, rethrow) : handOver(result)
    } catch (error) {
      return rethrow(error)
    }
  }
}

/** The caller goes on to call the methods of a target that it is given. */
function handOver(result: unknown): unknown {
  if (result instanceof RpcTarget) wrapMethods(Object.getPrototypeOf(result))
  return result
}

function rethrow(error: unknown): never {
  if (error instanceof Error && !('thrownAt' in error)) Reflect.set(error, 'thrownAt', error.stack)
  throw error
}
