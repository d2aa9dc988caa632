import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { expect, onTestFinished, test } from 'vitest'
import { unstable_getMiniflareWorkerOptions } from 'wrangler'
import { ASSETS } from '../../dist/worker/assets.js'
import { serve } from './support/server.ts'

const COMPARED = [
  'content-type',
  'cache-control',
  'content-security-policy',
  'referrer-policy',
  'x-content-type-options',
  'x-frame-options',
  'access-control-allow-origin',
  'access-control-expose-headers',
]
const BY_THE_WORKER = ['/', '/llms.txt', '/m/m_any', '/settings/', '/oauth/authorize', '/app/gone.js', '/_headers']

/** The build behind Cloudflare's own router for static assets, as wrangler.toml sets it up. */
async function asOnCloudflare() {
  const { assets, compatibilityDate, durableObjects, bindings } =
    unstable_getMiniflareWorkerOptions('wrangler.toml').workerOptions
  const parts = readdirSync('dist/worker').filter((name) => !name.endsWith('.map'))
  const modules = ['worker.js', ...parts.map((name) => `worker/${name}`)].map((name) => ({
    type: name.endsWith('.js') ? 'ESModule' : 'Data',
    path: join('dist', name),
  }))
  const { compatibilityFlags } = JSON.parse(readFileSync('dist/worker.json', 'utf8'))
  const options = { assets, compatibilityDate, compatibilityFlags, durableObjects, bindings, modules }
  const platform = new Miniflare(convertV4MiniflareOptions({ ...options, modulesRoot: 'dist', cf: false }))
  onTestFinished(() => platform.dispose())
  return (await platform.ready).origin
}

async function fetched(origin, path) {
  const response = await fetch(origin + path, { headers: { accept: 'text/html' } })
  const { status, headers } = response
  const body = Buffer.from(await response.arrayBuffer()).toString('latin1')
  const alike = { status, ...Object.fromEntries(COMPARED.map((name) => [name, headers.get(name)])) }
  return { headers, alike, body, own: body.replaceAll(origin, 'ORIGIN') }
}

test('every file is the same under `postcard serve` and on Cloudflare, where only pages that name the origin run the Worker', async () => {
  const [{ url }, cloudflare] = await Promise.all([serve(), asOnCloudflare()])
  for (const path of new Set([...Object.keys(ASSETS), ...BY_THE_WORKER])) {
    const [here, there] = await Promise.all([url, cloudflare].map((origin) => fetched(origin, path)))
    expect.soft(there.alike, path).toEqual(here.alike)
    expect(there.own === here.own, path).toBe(true)
    expect(there.headers.has('request-id'), path).toBe(BY_THE_WORKER.includes(path))
    if (BY_THE_WORKER.includes(path)) continue
    expect([here.alike.status, here.headers.get('content-encoding')], path).toEqual([200, 'gzip'])
    expect((await fetch(url + path, { headers: { 'if-none-match': here.headers.get('etag') } })).status).toBe(304)
  }
  expect((await fetched(cloudflare, '/m/m_any')).body).toContain(`content="${cloudflare}/preview.png"`)
  expect((await fetched(cloudflare, '/oauth/authorize')).alike).toMatchObject({
    'cache-control': 'no-store',
    'x-frame-options': 'DENY',
  })
})

test('the web table’s scripts and styles lead to maps that hold their sources', async () => {
  const { url } = await serve()
  const page = await (await fetch(url)).text()
  for (const [pattern, source] of [
    [/\/app\/main-\w+\.js/, 'src/web/main.tsx'],
    [/\/app\/app-\w+\.css/, 'src/web/styles/base.css'],
  ]) {
    const file = new URL(page.match(pattern)[0], url)
    const [, link] = (await (await fetch(file)).text()).match(/sourceMappingURL=(\S+)/)
    const { sources, sourcesContent } = await (await fetch(new URL(link, file))).json()
    expect(sourcesContent[sources.findIndex((path) => path.endsWith(source))]).toBe(readFileSync(source, 'utf8'))
  }
})
