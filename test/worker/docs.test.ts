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

test('/llms.txt leads to every guide as Markdown, and each link of each guide’s page leads somewhere', async () => {
  const get = async (path) => {
    const response = await exports.default.fetch(new URL(path, ORIGIN))
    expect(response.status, path).toBe(200)
    return response.text()
  }
  const guides = [...(await nobody.get('/llms.txt')).text.matchAll(/\]\((\S+)\.md\)/g)].map(([, url]) => url)
  const files = Object.keys(import.meta.glob('../../docs/*.md')).map((path) =>
    path.slice('../..'.length, -'.md'.length),
  )
  expect(guides.toSorted()).toEqual(files.map((path) => ORIGIN + path).sort())
  for (const url of guides) expect(await get(`${url}.md`)).toMatch(/^# /)
  for (const url of [`${ORIGIN}/docs/guides`, ...guides]) {
    for (const [, link] of (await get(url)).matchAll(/(?:href|src)="(?!https?:|data:)(.+?)"/g)) {
      const { href, hash } = new URL(link, url)
      expect(await get(href), `${link} in ${url}`).toContain(hash && `id="${hash.slice(1)}"`)
    }
  }
})
