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

const CLUB = 800
const TURNS_A_DAY = 10
const ROUNDS = 2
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

/** As after a tap on a push: the whole page loads, and it stays open on the match, in view or not. */
async function takeTurn(page: Page | undefined, address: string, isPutAway: boolean): Promise<void> {
  if (!page) throw new Error('The match has no such seat.')
  await page.goto(address)
  await page.locator('[data-action="end"]').waitFor()
  // A player looks at the table for a moment, and then plays a card if there is one to play.
  await pause(1000)
  const card = page.locator('[data-source]').first()
  if (await card.isVisible()) {
    await card.click({ position: { x: 8, y: 14 } })
    await page.locator('[data-target]').first().click()
  }
  const played = page.waitForResponse((response) => response.url().includes('/moves') && response.ok())
  await page.locator('[data-action="end"]').click()
  await played
  if (isPutAway) await page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
}

type Counts = Record<string, number>

function since(before: Counts, after: Counts, shares: number): Counts {
  return Object.fromEntries(
    Object.entries(after).map(([name, count]) => [name, (count - (before[name] ?? 0)) / shares]),
  )
}

function reportDay(start: Counts, turn: Counts, idle: Counts): void {
  for (const [kind, { name, free, unit }] of Object.entries(ALLOWANCES)) {
    const [first = 0, each = 0, more = 0] = [start, turn, idle].map((counts) => (counts[kind] ?? Number.NaN) * unit)
    const day = CLUB * TURNS_A_DAY * each
    report(
      `  ${name}`,
      `${figure(each)} a turn; ${figure(day)} a day, ${figure((100 * day) / free)}% of the free plan’s; ${figure(first)} from sign-up through a first turn; ${figure(more)} while idle`,
    )
  }
  for (const [name, count] of Object.entries(turn))
    if (count > 0 && !(name in ALLOWANCES)) report(`    ${name}`, figure(count))
}

/** Two members' turns in Chromium, with rate limits on. Each turn is alone, and gains nothing from another's. */
export async function clubsDay(): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), 'postcard-club-'))
  const push = await startPushService()
  const server = await startWrapped(root, 'scripts/bench/metered/worker.js', ['--private-webhooks', 'allow'])
  const browser = await chromium.launch({ executablePath: findChromium() })
  const { id, tokens } = await postcardMatch(server)
  const pages = await Promise.all(tokens.map((token) => openTab(browser, server, token, `${push.url}/${id}`)))
  const read = async (): Promise<Counts> => JSON.parse(await send(`${server.url}/counts`))
  const playRounds = async (rounds: number, isPutAway: boolean): Promise<Counts> => {
    for (let turn = 0; turn < rounds * pages.length; turn++) {
      await takeTurn(pages[turn % pages.length], `${server.url}/m/${id}`, isPutAway)
      await pause(REST)
    }
    return read()
  }
  const started = await playRounds(1, true)
  const played = await playRounds(ROUNDS, true)
  await pause(2 * REST)
  const idle = await read()
  const watched = since(await playRounds(1, false), await playRounds(1, false), pages.length)
  console.log(`\nA day of ${CLUB} players, from turns that made ${push.pushes()} pushes`)
  reportDay(since({}, started, pages.length), since(started, played, pages.length * ROUNDS), since(played, idle, 1))
  report(
    'A turn that the opponent watches',
    `${figure(watched.workerRequests ?? 0)} Worker requests, ${figure(watched.objectRequests ?? 0)} object requests`,
  )
  await browser.close()
  await server.stop()
  push.stop()
  rmSync(root, { recursive: true })
}
