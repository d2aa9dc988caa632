import { expect, test } from 'vitest'
import { bearerOf } from '../../src/api/auth.ts'
import { clientAddress } from '../../src/api/client-address.ts'
import { calledAt } from '../../src/api/origin.ts'
import { waitSchema } from '../../src/protocol/common.ts'
import { parseSettings } from '../../src/protocol/settings.ts'

// Pure functions: nothing is ever sent to these addresses.
const FORWARDED = {
  'x-forwarded-for': '192.0.2.66, 192.0.2.1',
  'x-real-ip': '192.0.2.2',
  'x-forwarded-host': 'cards.example.org',
  'x-forwarded-proto': 'https',
}
const [DIRECT, PUBLIC] = ['http://inside:8787', 'https://cards.example.org']

function seen(clientIp, variables = {}, headers = {}) {
  const request = { url: `${DIRECT}/v1/me`, cf: { clientIp }, headers: new Headers({ ...FORWARDED, ...headers }) }
  const { settings } = parseSettings(variables)
  return [clientAddress(request, settings), new URL(calledAt(request, settings)).origin]
}

test.each([
  ['127.0.0.1:5000', {}, '192.0.2.1', PUBLIC],
  ['[::1]:5000', {}, '192.0.2.1', PUBLIC],
  ['[::ffff:127.0.0.1]:5000', {}, '192.0.2.1', PUBLIC],
  ['172.17.0.1:5000', {}, '172.17.0.1', DIRECT],
  ['[2001:db8::1]:5000', {}, '2001:db8:0:0', DIRECT],
  ['127.0.0.1:5000', { TRUSTED_PROXIES: 'none' }, '127.0.0.1', DIRECT],
  ['172.17.0.1:5000', { TRUSTED_PROXIES: 'Loopback, 172.16.0.0/12' }, '192.0.2.1', PUBLIC],
  ['[::1]:5000', { TRUSTED_PROXIES: 'loopback 172.16.0.0/12' }, '192.0.2.1', PUBLIC],
  ['127.0.0.1:5000', { TRUSTED_PROXIES: '172.17.0.1' }, '127.0.0.1', DIRECT],
  ['172.17.0.1:5000', { CLIENT_ADDRESS_HEADER: 'X-Real-IP' }, '192.0.2.2', DIRECT],
  ['172.17.0.1:5000', { CLIENT_ADDRESS_HEADER: 'X-Real-IP', TRUSTED_PROXIES: 'loopback' }, '172.17.0.1', DIRECT],
  ['127.0.0.1:5000', { CLIENT_ADDRESS_HEADER: 'X-Real-IP', TRUSTED_PROXIES: 'loopback' }, '192.0.2.2', PUBLIC],
])('a request from %s with the settings %o is from %s, to %s', (peer, variables, address, origin) => {
  expect(seen(peer, variables)).toEqual([address, origin])
})

test('on Cloudflare nothing forwarded counts, and elsewhere its header does not', () => {
  expect(seen(undefined, {}, { 'cf-connecting-ip': '203.0.113.9' })).toEqual(['203.0.113.9', DIRECT])
  expect(seen('203.0.113.9:5000', {}, { 'cf-connecting-ip': '127.0.0.1' })).toEqual(['203.0.113.9', DIRECT])
})

test.each(['a/b', 'user@example.org', '"><b>', 'a:99999', '[::', 'unknown host'])(
  'the forwarded text %s is ignored',
  (text) => {
    const headers = { 'x-forwarded-for': text, 'x-forwarded-host': text, 'x-forwarded-proto': text }
    expect(seen('127.0.0.1:5000', {}, headers)).toEqual(['127.0.0.1', DIRECT])
  },
)

test.each(['10', '172.16/12', '10.0.0.0/33', 'nginx', 'true', ','])(
  '%s is not a list of proxies',
  (TRUSTED_PROXIES) => {
    expect(parseSettings({ TRUSTED_PROXIES }).complaint).toMatch(/^TRUSTED_PROXIES must be/)
  },
)

test.each(['SIGNUP_CODE', 'TRUSTED_PROXIES', 'CLIENT_ADDRESS_HEADER'])(
  'an empty %s is wrong, and not unset',
  (name) => {
    for (const value of ['', ' \n']) expect(parseSettings({ [name]: value }).complaint).toContain(`${name} is empty.`)
  },
)

test.each([
  [{ authorization: 'Basic YTpi' }, null],
  [{ authorization: 'Basic YTpi', 'sec-websocket-protocol': 'postcard.v1, bearer.pc_1' }, 'pc_1'],
  [{ authorization: 'bearer  pc_1' }, 'pc_1'],
  [{ authorization: 'Bearer' }, ''],
])('with the headers %o, the token is %o', (headers, token) => {
  expect(bearerOf({ headers: new Headers(headers) })).toBe(token)
})

test('a wait ends before a proxy’s 60 seconds', () => {
  expect(['30', '60', undefined].map((wait) => waitSchema('').parse(wait))).toEqual([30, 55, 0])
})
