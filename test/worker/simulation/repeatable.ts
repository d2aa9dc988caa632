// Loaded here, so that no seed is the one that has to wait for them.
import '../../../src/mail/replies/read-reply.ts'
import '../../../src/mail/smtp.ts'
import '../../../src/tournaments/swiss.ts'
import { env } from 'cloudflare:workers'
import { vi } from 'vitest'
import { pushAuthorization, pushKey } from '../../../src/objects/push-key/push-key.ts'
import { slowly, takeTurns } from '../../support/turns.ts'
import { ORIGIN } from '../support/api.ts'
import { newReceiver } from '../support/receiver.ts'

const CRYPTO = ['generateKey', 'importKey', 'exportKey', 'deriveBits', 'deriveKey', 'encrypt', 'sign', 'digest']

const modules = new Map()

/** The Worker remembers the push key and its last signature. So every seed starts with the key, and a stale signature. */
async function levelPushMemory() {
  const now = Date.now()
  vi.setSystemTime(0)
  await Promise.all([pushKey(env), env.PUSH_KEY.getByName('vapid').publicKey()])
  await pushAuthorization(env, newReceiver().url, ORIGIN)
  vi.setSystemTime(now)
}

async function whole(pending) {
  const response = await pending
  return new Response(response.body && (await response.arrayBuffer()), response)
}

/** Leaves nothing to the machine's timing, except on workerd, which cannot be held still. Gives the function that ends it. */
export async function makeRepeatable(seed, patch) {
  if (navigator.userAgent === 'Cloudflare-Workers') return () => {}
  await levelPushMemory()
  patch(globalThis, 'fetch', (send) => slowly(() => whole(send())))
  for (const method of CRYPTO) patch(crypto.subtle, method, slowly)
  // Each `import()` would ask Vite whether the file has changed.
  patch(globalThis.__vitest_mocker__.moduleRunner, 'cachedModule', (find, [url]) =>
    slowly(() => modules.get(url) ?? modules.set(url, find()).get(url)),
  )
  takeTurns(seed)
  return () => takeTurns(null)
}
