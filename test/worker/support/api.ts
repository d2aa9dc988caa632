import { exports } from 'cloudflare:workers'
import { expect } from 'vitest'
import { expectFitsSpec } from '../../support/openapi-check.ts'

export const ORIGIN = 'https://postcard.test'

/** Makes a real request of the Worker, and checks the answer against openapi.yaml. */
export async function request(method, path, { token, body, headers = {} } = {}) {
  const raw = typeof body === 'string' || body instanceof Uint8Array || body instanceof ReadableStream
  const response = await exports.default.fetch(ORIGIN + path, {
    method,
    redirect: 'manual',
    body: raw ? body : JSON.stringify(body),
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
  })
  await expectFitsSpec(method, ORIGIN + path, response)
  const { status, webSocket } = response
  const bytes = new Uint8Array(webSocket ? [] : await response.arrayBuffer())
  const text = new TextDecoder().decode(bytes)
  const isJson = text && response.headers.get('content-type')?.includes('json')
  return { status, headers: response.headers, bytes, text, body: isJson ? JSON.parse(text) : null, webSocket }
}

export function clientFor(token) {
  return {
    token,
    get: (path, headers) => request('GET', path, { token, headers }),
    post: (path, body, headers) => request('POST', path, { token, body, headers }),
    put: (path, body) => request('PUT', path, { token, body }),
    patch: (path, body) => request('PATCH', path, { token, body }),
    delete: (path) => request('DELETE', path, { token }),
  }
}

export const nobody = clientFor(undefined)

/** The body of an answer that must have succeeded. */
export async function ok(pending) {
  const answer = await pending
  expect(answer.status, answer.text).toBeLessThan(300)
  return answer.body
}

export async function codeOf(pending) {
  const { status, body } = await pending
  return body?.code ?? status
}

export async function signUp(name = 'Ada') {
  const { player, token } = await ok(nobody.post('/v1/players', { name }))
  return { ...player, ...clientFor(token) }
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds))

/** Repeats a check until it passes. It counts tries, since tests may stop the clock. */
export async function eventually(check) {
  for (let tries = 1; ; tries++) {
    try {
      return await check()
    } catch (error) {
      if (tries === 500) throw error
      await pause(20)
    }
  }
}
