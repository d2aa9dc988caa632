import { join } from 'node:path'
import axe from 'axe-core'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { findChromium } from '../../scripts/chromium.ts'
import { Postcard } from '../../src/client/index.ts'

export const PHONE = { width: 360, height: 740 }
export const DESKTOP = { width: 1280, height: 800 }

let browser = null
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] })
})
afterAll(() => browser?.close())

/** A new player, with a client for setting things up behind the page. */
export async function newPlayer(server, name) {
  const { token, player } = await new Postcard({ url: server.url }).signUp(name)
  return { ...player, token, client: new Postcard({ url: server.url, token }) }
}

/** A browser of someone's own. The test fails if the page throws, breaks its policy or calls a host but the server and `otherHost`. */
export async function visit(server, path = '/', { token, otherHost, viewport = PHONE, ...options } = {}) {
  const storageState = {
    cookies: [],
    origins: token ? [{ origin: server.url, localStorage: [{ name: 'postcard:token', value: token }] }] : [],
  }
  const context = await browser.newContext({
    baseURL: server.url,
    viewport,
    storageState,
    reducedMotion: 'reduce',
    ...options,
  })
  context.setDefaultTimeout(15_000)
  const page = await context.newPage()
  const faults = []
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()))
  const hosts = [new URL(server.url).host, otherHost ?? []].flat()
  page.on('request', (request) => !hosts.some((host) => request.url().includes(host)) && faults.push(request.url()))
  onTestFinished(async () => {
    await context.close()
    expect(faults).toEqual([])
  })
  await page.goto(path)
  return page
}

/** Runs axe and looks for sideways overflow, on a light phone and a dark desktop. With SCREENSHOTS set to a folder, saves each. */
export async function checkScreen(page, name) {
  const before = page.viewportSize()
  await page.evaluate(axe.source)
  for (const [size, viewport, colorScheme] of [
    ['desktop', DESKTOP, 'dark'],
    ['phone', PHONE, 'light'],
  ]) {
    await page.setViewportSize(viewport)
    await page.emulateMedia({ colorScheme })
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${size}.png`), fullPage: true })
    // Preloading would fetch the style sheet again, into a style element that the policy forbids.
    const { violations } = await page.evaluate('axe.run({ preload: false })')
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
    expect(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      `${name} on a ${size}`,
    ).toEqual([])
    expect(await page.evaluate('document.documentElement.scrollWidth'), `${name} on a ${size}`).toBeLessThanOrEqual(
      viewport.width,
    )
  }
  await page.setViewportSize(before)
}
