import { createECDH, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { type Browser, chromium, type Page } from 'playwright-core'
import { findChromium } from '../chromium.ts'
import { postcardMatch } from './contenders.ts'
import { send } from './http.ts'
import type { Running } from './processes.ts'
import { figure, report } from './report.ts'
import { startWrapped } from './wrapped.ts'

const CLUB = 200
const MATCHES = 4
const TURNS_EACH = 10
// Long enough for every object to fall asleep, and for the Worker to forget the tokens that it has checked.
const REST = 32_000
const GIGABYTES_AN_OBJECT = 0.128

const ALLOWANCES = {
  workerRequests: { name: 'Worker requests', free: 100_000, unit: 1 },
  objectRequests: { name: 'object requests', free: 100_000, unit: 1 },
  rowsWritten: { name: 'rows written', free: 100_000, unit: 1 },
  rowsRead: { name: 'rows read', free: 5_000_000, unit: 1 },
  objectSeconds: { name: 'GB-seconds, at most', free: 13_000, unit: GIGABYTES_AN_OBJECT },
}

async function startPushService(): Promise<{ url: string; pushes: () => number; stop: () => void }> {
  let pushes = 0
  const service = createServer((_, response) => {
    pushes += 1
    // A real one is a round trip away, and the player's object stays awake for it.
    setTimeout(() => response.writeHead(201).end(), 300)
  })
  await once(service.listen(0, '127.0.0.1'), 'listening')
  const address = service.address()
  return {
    url: `http://127.0.0.1:${typeof address === 'object' && address?.port}`,
    pushes: () => pushes,
    stop: () => service.close().closeAllConnections(),
  }
}

async function openTab(browser: Browser, { url }: Running, token: string, endpoint: string): Promise<Page> {
  const p256dh = createECDH('prime256v1').generateKeys('base64url')
  const keys = { p256dh, auth: randomBytes(16).toString('base64url') }
  await send(`${url}/v1/me/push-subscriptions`, { token, body: { endpoint, keys } })
  const storageState = {
    cookies: [],
    origins: [{ origin: url, localStorage: [{ name: 'postcard:token', value: token }] }],
  }
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, storageState })
  await page.goto(url)
  return page
}

/** As after a tap on a push: the whole page loads, and it stays open on the match. */
async function takeTurn(page: Page, address: string): Promise<void> {
  await page.goto(address)
  const played = page.waitForResponse((response) => response.url().includes('/moves') && response.ok())
  await page.locator('[data-action="end"]').click()
  await played
}

/** A few members' day in Chromium, from sign-up on, with rate limits on. No object is shared, so it scales to the club. */
export async function clubsDay(): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), 'postcard-club-'))
  const push = await startPushService()
  const server = await startWrapped(root, 'scripts/bench/metered/worker.js', ['--private-webhooks', 'allow'])
  const browser = await chromium.launch({ executablePath: findChromium() })
  const tables: { address: string; pages: Page[] }[] = []
  while (tables.length < MATCHES) {
    const { id, tokens } = await postcardMatch(server)
    const pages = await Promise.all(tokens.map((token) => openTab(browser, server, token, `${push.url}/${id}`)))
    tables.push({ address: `${server.url}/m/${id}`, pages })
  }
  for (let turn = 0; turn < TURNS_EACH; turn++) {
    for (const seat of [0, 1]) {
      await pause(REST)
      for (const { address, pages } of tables) if (pages[seat]) await takeTurn(pages[seat], address)
    }
  }
  const read = async (): Promise<Record<string, number>> => JSON.parse(await send(`${server.url}/counts`))
  await pause(REST)
  const counts = await read()
  await pause(4 * REST)
  const later = await read()
  const players = 2 * MATCHES
  console.log(
    `\nA day of ${CLUB} players, from ${players} who took ${players * TURNS_EACH} turns and got ${push.pushes()} pushes`,
  )
  for (const [kind, { name, free, unit }] of Object.entries(ALLOWANCES)) {
    const day = ((counts[kind] ?? Number.NaN) * unit * CLUB) / players
    const idle = (later[kind] ?? Number.NaN) - (counts[kind] ?? 0)
    report(
      `  ${name}`,
      `${figure(day)}, ${figure((100 * day) / free)}% of the free plan’s; ${figure(idle)} more while idle`,
    )
  }
  await browser.close()
  await server.stop()
  push.stop()
  rmSync(root, { recursive: true })
}
