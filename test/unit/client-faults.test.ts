import { getEventListeners } from 'node:events'
import { expect, test, vi } from 'vitest'
import { ConnectionError } from '../../src/client/errors.ts'
import { Transport } from '../../src/client/transport.ts'

const ORIGIN = 'http://127.0.0.1:8787'

test.each([
  ['a body that is not JSON', {}, { body: { seats: 2n } }],
  ['a token that no header can hold', { token: 'pc_…' }, {}],
  ['a signal that is not one', {}, { signal: {} }],
])('%s is thrown at once as the fault that it is, and not as a lost connection', async (_, options, call) => {
  const fetch = vi.fn(async (url, init) => Response.json({ url: new Request(url, init).url }))
  await expect(new Transport({ url: ORIGIN, fetch, ...options }).text('POST', '/matches', call)).rejects.toThrow(
    TypeError,
  )
  expect(fetch).not.toHaveBeenCalled()
})

test('a request ends at its caller’s signal or at its time limit, and leaves no listener behind', async () => {
  const fetch = (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject))
  const caller = new AbortController()
  const ask = (timeout) => new Transport({ url: ORIGIN, fetch, timeout, retries: 0 }).text('GET', '/me', caller)
  await expect(ask(1)).rejects.toThrow(ConnectionError)
  expect(getEventListeners(caller.signal, 'abort')).toEqual([])
  const waiting = ask(60_000)
  caller.abort(new Error('Left the page.'))
  await expect(waiting).rejects.toThrow('Left the page.')
})

test('an answer that claims to be JSON and is not is the server’s fault', async () => {
  const fetch = async () => new Response('{"id"', { headers: { 'content-type': 'application/json' } })
  await expect(new Transport({ url: ORIGIN, fetch }).json('GET', '/me')).rejects.toThrow(ConnectionError)
})
