import { listDurableObjectIds, reset, runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'

// The others are found by a random id, which no later test knows.
const FOUND_BY_NAME = ['ADDRESS', 'DIRECTORY', 'LOBBY', 'OPERATOR', 'PUBLIC_TOURNAMENTS', 'RATINGS', 'UPTIME']

/** Empties storage. workerd's `reset` passes over an object that is asleep, as one is after ten idle seconds. */
export async function wipe() {
  const wake = async (namespace) => {
    for (const id of await listDurableObjectIds(namespace)) await runInDurableObject(namespace.get(id), () => {})
  }
  await Promise.all(FOUND_BY_NAME.map((binding) => wake(env[binding])))
  await reset()
}
