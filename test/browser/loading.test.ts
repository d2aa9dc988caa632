import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { serve } from '../e2e/support/server.ts'
import { action, sitDown } from './match-support.ts'
import { newPlayer, visit } from './support.ts'

const SETTINGS_SCRIPT = /\/app\/settings-screen-/
const fetchedBy = (page) => page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
const openSettings = (page) => page.getByRole('link', { name: 'Settings' }).click()

async function openHome() {
  const server = await serve()
  const page = await visit(server, '/', await newPlayer(server, 'Ada'))
  await page.getByText('No post yet').waitFor()
  return { server, page }
}

async function gzippedBytes(urls) {
  let bytes = 0
  for (const url of urls) {
    const answer = await fetch(url)
    expect(answer.headers.get('cache-control')).toContain('immutable')
    bytes += gzipSync(await answer.text()).length
  }
  return bytes
}

test('a match can be played on at most 60 KB gzipped, without the rules, the replay or the shuffle check', async () => {
  const { page } = await sitDown({ reducedMotion: 'no-preference' })
  await action(page, 'end').waitFor()
  const files = (await fetchedBy(page)).filter((url) => /\/app\/|\.js$/.test(url) && !url.includes('service-worker'))
  expect(files.join()).toMatch(/main-.*\.js/)
  expect(files.join()).not.toMatch(/rules[-.]|replay-|record-|shuffle-/)
  expect(await gzippedBytes(files)).toBeLessThanOrEqual(60_000)
})

test('the first load is at most 60 KB gzipped, under a strict policy, and Settings comes when it is wanted', async () => {
  const { server, page } = await openHome()
  const files = (await fetchedBy(page)).filter((url) => url.includes('/app/'))
  expect(files.join()).toMatch(/main-.*\.js/)
  expect(files.join()).not.toMatch(SETTINGS_SCRIPT)
  expect(files.length, 'a browser fetches six files at a time').toBeLessThanOrEqual(6)
  expect(await gzippedBytes(files)).toBeLessThanOrEqual(60_000)
  const { headers } = await fetch(`${server.url}/m/m_any`)
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';(?!.*(unsafe|http|\*))/)
  expect(headers.get('cache-control')).toBe('private, no-cache')

  await openSettings(page)
  await page.getByLabel('Your name').waitFor()
  expect((await fetchedBy(page)).join()).toMatch(SETTINGS_SCRIPT)
})

test('a tab whose scripts a deploy has replaced loads the page again, and only once', async () => {
  const { page } = await openHome()
  let loads = 0
  page.on('load', () => loads++)
  await page.route(SETTINGS_SCRIPT, (route) => route.fulfill({ status: 404 }))
  await Promise.all([page.waitForEvent('load'), openSettings(page)])
  await page.getByText('could not be fetched').waitFor()
  await page.unrouteAll()
  await page.getByRole('button', { name: 'Try again' }).click()
  await page.getByLabel('Your name').waitFor()
  expect(loads).toBe(2)
})

test('a screen that was asked for offline comes once the connection is back', async () => {
  const { page } = await openHome()
  await page.context().setOffline(true)
  await openSettings(page)
  await page.getByText('could not be fetched').waitFor()
  await page.context().setOffline(false)
  await page.getByLabel('Your name').waitFor()
})
