import { env } from './cloudflare-workers.ts'
import { Namespace } from './namespace.ts'
import { actorOf } from './rpc.ts'

export const runInDurableObject = (stub, work) => actorOf(stub).run(work)
export const runDurableObjectAlarm = (stub) => actorOf(stub).ring()
export const evictDurableObject = (stub) => actorOf(stub).evict()
export const listDurableObjectIds = async (namespace) => namespace.ids()
export const createExecutionContext = () => ({})

export async function reset() {
  for (const binding of Object.values(env)) if (binding instanceof Namespace) binding.clear()
}
