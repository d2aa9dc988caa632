import { expect, test } from 'vitest'
import { checkAddress } from '../../../src/notifications/address.ts'

// A pure function: nothing is ever sent to these addresses.
const strictly = (url) => checkAddress(url, { allowPrivate: false, ownHosts: ['cards.example.org'] })
const leniently = (url) => checkAddress(url, { allowPrivate: true, ownHosts: [] })

test.each([
  'https://example.com/hook',
  'https://discord.com/api/webhooks/1/x',
  'https://1password.com:8443/',
  'https://bücher.example.com',
])('%s is allowed', (url) => expect(strictly(url)).toBeNull())

test.each([
  '127.0.0.1',
  '127.1',
  '2130706433',
  '0x7f000001',
  '0x7f.0.0.1',
  '0177.0.0.1',
  '127.0.0.1.',
  '127.0.0.1..',
  '%31%32%37.0.0.1',
  '１２７．０．０．１',
  '①②⑦.0.0.1',
  '0',
  '10.0.0.1',
  '169.254.169.254',
  '203.0.113.7',
  '[::1]',
  '[::ffff:127.0.0.1]',
  '[2001:db8::1]:443',
])('the address %s is refused however it is spelled', (host) => {
  expect(strictly(`https://${host}/hook`)).toMatch(/^Must name a public host, not an IP address\./)
})

test.each([
  'localhost',
  'LOCALHOST.',
  'a.localhost',
  'nas',
  'printer.local',
  'metadata.google.internal',
  'router.home.arpa',
  'db.default.svc',
  'x.lan',
])('the name %s is refused as internal', (host) =>
  expect(strictly(`https://${host}/`)).toMatch(/^Must name a public host, not a local or internal one\./),
)

test.each([
  ['https://cards.example.org/v1/players', /this server/],
  ['https://CARDS.example.org.:8443/', /this server/],
  ['http://example.com/', /https:/],
  ['file:///etc/hosts', /https:/],
  ['https://user:pass@example.com/', /password/],
  ['https://example.com@127.0.0.1/', /password/],
  ['example.com/hook', /not a URL/],
])('%s is refused with its reason', (url, reason) => expect(strictly(url)).toMatch(reason))

test.each(['http://127.0.0.1:9000/hook', 'http://localhost/', 'https://nas/', 'http://example.com/'])(
  'the refusal of %s names the flag and the setting that would allow it',
  (url) => expect(strictly(url)).toMatch(/--private-webhooks allow.*PRIVATE_WEBHOOKS/),
)

test('where private webhooks are allowed, only the scheme and credentials are checked', () => {
  expect([leniently('http://127.0.0.1:9000/hook'), leniently('http://localhost/')]).toEqual([null, null])
  expect([leniently('ftp://localhost/'), leniently('http://a:b@localhost/')]).not.toContain(null)
})
