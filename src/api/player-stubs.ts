import type { RpcTarget } from 'cloudflare:workers'
import type { Env } from '../objects/env.ts'
import * as ids from '../objects/ids.ts'
import type { PlayerObject } from '../objects/player/player-object.ts'

type Members = Omit<PlayerObject, '__DURABLE_OBJECT_BRAND'>
type FeatureName = { [Name in keyof Members]-?: Members[Name] extends () => RpcTarget ? Name : never }[keyof Members]

export const FEATURES: Record<FeatureName, true> = {
  account: true,
  admissions: true,
  keptWebhooks: true,
  mail: true,
  notifications: true,
  people: true,
  push: true,
  signIn: true,
  tokens: true,
  tournaments: true,
  webhooks: true,
}

function forOneCall(open: () => Disposable): object {
  const call = async (method: string | symbol, args: unknown[]): Promise<unknown> => {
    const feature = open()
    try {
      return await Reflect.apply(Reflect.get(feature, method), feature, args)
    } finally {
      feature[Symbol.dispose]()
    }
  }
  return new Proxy(
    {},
    {
      get:
        (_, method) =>
        (...args: unknown[]) =>
          call(method, args),
    },
  )
}

/**
 * An object whose features are let go of after each call. One that is left to the garbage collector keeps its object
 * awake until the request ends, and has the runtime warn in the operator's log.
 */
export function releasingFeatures<Stub extends object>(stub: Stub): Stub {
  return new Proxy(stub, {
    get(_, name) {
      const member: unknown = Reflect.get(stub, name)
      if (typeof member !== 'function') return member
      const call = (...args: unknown[]): Disposable => Reflect.apply(member, stub, args)
      return Object.hasOwn(FEATURES, name) ? () => forOneCall(call) : call
    },
  })
}

export function findPlayer(env: Env, id: string): DurableObjectStub<PlayerObject> | null {
  const stub = ids.findPlayer(env, id)
  return stub && releasingFeatures(stub)
}

export function playerAt(env: Env, id: string): DurableObjectStub<PlayerObject> {
  return releasingFeatures(ids.playerAt(env, id))
}
