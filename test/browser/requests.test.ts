import { expect, test } from 'vitest'
import { action, shows, sitDown, source, tap } from './match-support.ts'
import { visit } from './support.ts'

/** The page's requests that reach the Worker on Cloudflare, where its files are static assets. */
function watchRequests(page, seen) {
  const note = (method, url) => {
    const path = new URL(url).pathname.replace(/m_[\w-]+/, 'ID')
    if (/^\/(v1|m)\//.test(path)) seen.push(`${method} ${path}`)
  }
  page.on('request', (request) => note(request.method(), request.url()))
  page.on('websocket', (socket) => note('GET', socket.url()))
}

/** A slow machine must not make the page lose patience and ask again. */
function withEndlessPatience() {
  for (const name of ['setTimeout', 'setInterval']) {
    const real = globalThis[name]
    globalThis[name] = (work, delay) => real(work, delay >= 2000 ? 600_000 : delay)
  }
}

const hide = () => Object.defineProperty(document, 'hidden', { value: true })

/** Ada's second turn, in a page that has loaded what it loads late. */
async function openSecondTurn({ ada, bo, id, page, play }, beforeLoad = () => {}) {
  await page.waitForFunction("localStorage.getItem('postcard:games')")
  await page.goto('/icon.svg')
  await play(ada, 'end')
  await play(bo, 'end')
  await page.addInitScript(withEndlessPatience)
  await beforeLoad()
  await Promise.all([page.waitForResponse('**/rules.js'), page.goto(`/m/${id}`)])
  await page.evaluate("import('/rules.js').then(() => {})")
  await source(page, '7H').waitFor()
}

test('a turn of several cards takes eight requests, the page’s load and the opponent’s hidden tab included', async () => {
  const table = await sitDown({ reducedMotion: 'no-preference' })
  const { server, bo, id, page } = table
  const seen = []
  const other = await visit(server, '/icon.svg', { token: bo.token })
  await openSecondTurn(table, async () => {
    await other.addInitScript(withEndlessPatience)
    await other.addInitScript(hide)
    // The inbox's socket is the last thing that a page asks for.
    const isInbox = (socket) => socket.url().includes('/me/')
    await Promise.all([other.waitForEvent('websocket', isInbox), other.goto(`/m/${id}`)])
    await shows(other, 'Ada’s turn')
    for (const tab of [page, other]) watchRequests(tab, seen)
  })
  await tap(page, '7H', 'N')
  await tap(page, 'KS', 'NE')
  await shows(page, '8 of spades down to 7 of hearts')
  await action(page, 'end').click()
  await shows(page, 'Bo’s turn')
  await expect.poll(() => other.title()).toBe('(1) Postcard')
  await expect
    .poll(() => seen.toSorted())
    .toEqual([
      'GET /m/ID',
      'GET /v1/matches/ID',
      'GET /v1/matches/ID/positions',
      'GET /v1/matches/ID/socket',
      'GET /v1/me/matches',
      'GET /v1/me/socket',
      'GET /v1/server',
      'POST /v1/matches/ID/moves',
    ])
})

test('with the rules on the device, a card lands while it is offline', async () => {
  const table = await sitDown()
  const { page, movesOf } = table
  await openSecondTurn(table)
  await page.context().setOffline(true)
  await tap(page, '7H', 'N')
  await shows(page, '8 of spades down to 7 of hearts')
  await tap(page, 'KS', 'NE')
  await action(page, 'end').click()
  await page.context().setOffline(false)
  await expect.poll(() => movesOf(0)).toEqual(['end', 'play 7H N', 'play KS NE', 'end'])
})

test('a saved list of games that is not the server’s is fetched again', async () => {
  const { page } = await sitDown()
  await page.waitForFunction("localStorage.getItem('postcard:games')")
  const saved = JSON.parse(await page.evaluate("localStorage.getItem('postcard:games')"))
  const older = JSON.stringify({ tag: 'older', list: saved.list.map((game) => ({ ...game, name: 'Snap' })) })
  await page.evaluate((list) => localStorage.setItem('postcard:games', list), older)
  await page.reload()
  await page.getByRole('heading', { name: 'Kings Corners', level: 1 }).waitFor({ state: 'attached' })
})
