import { exports } from 'cloudflare:workers'
import { expect, test } from 'vitest'
import { PROBLEMS } from '../../src/protocol/problem-codes.ts'
import { nobody, ORIGIN } from './support/api.ts'

test('a problem’s type leads to its explanation, and every code has one', async () => {
  const { pathname, hash, origin } = new URL((await nobody.get('/v1/me')).body.type)
  const { text } = await nobody.get(pathname)
  expect([origin, hash]).toEqual([ORIGIN, '#unauthenticated'])
  expect([...text.matchAll(/<section id="(.+?)">/g)].map(([, id]) => id)).toEqual(Object.keys(PROBLEMS))
})

test('the reference and its renderer come from this server, and may load nothing from another', async () => {
  const { text, headers } = await nobody.get('/docs')
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';(?!.*http)/)
  expect((await exports.default.fetch(ORIGIN + text.match(/<script src="(\/.+?)"/)[1])).status).toBe(200)
})
