import { expect, test } from 'vitest'
import { startProxy } from '../e2e/support/proxy.ts'
import { serve } from '../e2e/support/server.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

const API = '**/v1/**'
const MINUTE = 60_000

const letters = (page, group) => page.getByRole('region', { name: group, exact: true }).getByRole('listitem')
const count = (locator) => expect.poll(() => locator.count(), { timeout: 15_000 })

async function twoPlayers() {
  const server = await serve({ flags: ['--no-rate-limits'] })
  return { server, ada: await newPlayer(server, 'Ada'), bo: await newPlayer(server, 'Bo') }
}

async function seat(host, guest, settings = {}) {
  const match = await host.client.matches.create({ game: 'kings-corners', practice: { firstSeat: 0 }, ...settings })
  return guest.client.matches.join(match.id, { invite: match.invite.code })
}

test.each([
  ['/', 'your games', (page) => page.getByText('No post yet')],
  ['/new', 'the games', (page) => page.getByRole('button', { name: 'Create match' })],
  ['/settings', 'your account', (page) => page.getByLabel('Your name')],
])('%s says that the API is away, and comes by itself once it is back', async (path, what, shown) => {
  const { server, ada } = await twoPlayers()
  const page = await visit(server, '/icon.svg', ada)
  await page.route(API, (route) => route.abort())
  await page.goto(path)
  await page.getByText(`Could not fetch ${what}. Trying again…`).waitFor()
  expect(await page.getByText('No table is open').count()).toBe(0)
  await page.unrouteAll()
  await shown(page).waitFor()
  await count(page.getByText('Could not fetch')).toBe(0)
})

test('a fault in the page’s own code is called that, and not a lost connection', async () => {
  const { server, ada } = await twoPlayers()
  const page = await visit(server, '/icon.svg', ada)
  const says = async (words) => {
    await page.getByText(words).first().waitFor()
    expect(await page.getByRole('main').textContent()).not.toMatch(/be reached|your connection|Trying again/)
  }
  await page.route('**/v1/me/blocks*', (route) => route.fulfill({ json: {} }))
  await page.goto(`/p/${(await newPlayer(server, 'Cy')).id}`)
  await says('Postcard has a fault of its own.')
  await page.addInitScript('delete Intl.supportedValuesOf')
  await page.unrouteAll()
  await page.goto('/settings')
  await says(/a fault of its own.*supportedValuesOf/)
  await page.route(/\/app\/sign-in-/, (route) => route.fulfill({ contentType: 'text/javascript', body: 'null.x' }))
  await page.goto('/sign-in')
  await says('The server answers, so the fault is Postcard’s own.')
})

test('an invitation and an open table give their terms, and their names lead to Block, which ends the offers', async () => {
  const { server, ada } = await twoPlayers()
  const other = await newPlayer(server, 'שלום')
  await other.client.matches.resign((await seat(ada, other, { practice: null })).id)
  const settings = { game: 'kings-corners', options: { maxDeals: 3 }, practice: { seed: 'known' } }
  const { id } = await other.client.matches.create({ ...settings, players: [ada.id] })
  await other.client.matches.create({ ...settings, visibility: 'public' })
  await seat(other, ada)
  const page = await visit(server, '/', ada)
  for (const group of ['Invitations', 'Lobby'])
    await letters(page, group)
      .getByText(/up to 3 deals.* 3 days a turn. The host has fixed the deal/)
      .waitFor()
  expect(await letters(page, 'Waiting for others').textContent()).toContain('\u2068שלום\u2069 to move · 2 days')
  await count(letters(page, 'People')).toBe(1)
  await checkScreen(page, 'home-invited')
  await letters(page, 'Invitations').click({ position: { x: 10, y: 10 } })
  await page.waitForURL(`**/m/${id}`)
  await page.goBack()

  await letters(page, 'Lobby').getByRole('link', { name: 'שלום', exact: true }).click()
  await page.getByRole('button', { name: 'Block' }).click()
  await page.getByText('You have blocked them.').waitFor()
  await checkScreen(page, 'people-blocked')
  await page.goto('/', { waitUntil: 'networkidle' })
  expect(await letters(page, 'People').count()).toBe(0)
  await page.goto(`/new?with=${other.id}`)
  await expect.poll(() => page.getByLabel('Opponent').locator('option').nth(1).textContent()).toMatch(/^Bot/)
})

test('offline, the inbox says only how things stood, and then catches up', async () => {
  const { server, ada, bo } = await twoPlayers()
  const { id } = await seat(ada, bo)
  const page = await visit(server, '/', ada)
  await page.getByText('Your move ·').waitFor()
  await page.context().setOffline(true)
  await page.getByText('Out of touch since').waitFor()
  await ada.client.matches.resign(id)
  await page.getByText('It was your move.').waitFor()
  await expect.poll(() => page.title()).toBe('Postcard')
  await checkScreen(page, 'inbox-offline')
  await page.context().setOffline(false)
  await page.getByText('Bo won by resignation.').waitFor()
  expect(await page.getByText('Out of touch').count()).toBe(0)
})

test('a match left on another device drops out, and one that is resigned or cancelled says why', async () => {
  const { server, ada, bo } = await twoPlayers()
  const left = await seat(bo, ada, { title: 'Left', seats: 3 })
  const resigned = await seat(bo, ada, { title: 'Resigned', seats: 3, bots: ['random'] })
  const page = await visit(server, '/', ada)
  await count(letters(page, 'Waiting for others')).toBe(2)
  await ada.client.matches.leave(left.id)
  await ada.client.matches.resign(resigned.id)
  await letters(page, 'Playing on without you').getByText('You resigned.').waitFor()
  await count(letters(page, 'Waiting for others')).toBe(0)

  await bo.client.matches.cancel((await seat(bo, ada, { seats: 3 })).id)
  await bo.client.matches.leave((await seat(bo, ada, { seats: 3 })).id)
  await bo.client.matches.leave((await ada.client.matches.create({ game: 'royal-towers', players: [bo.id] })).id)
  for (const why of ['cancelled by its host', 'Its host left', 'Bo declined, so the match was cancelled.'])
    await letters(page, 'Past matches').getByText(why).waitFor()
})

test('the lobby and the past matches go on to their ends', async () => {
  const { server, ada, bo } = await twoPlayers()
  const many = (length, make) => Promise.all(Array.from({ length }, make))
  await many(22, () => bo.client.matches.create({ game: 'royal-towers', visibility: 'public' }))
  await many(55, async () => ada.client.matches.resign((await seat(ada, bo)).id))
  await expect.poll(() => ada.client.inbox({ status: ['finished'] }).all(), { timeout: 15_000 }).toHaveLength(55)
  const page = await visit(server, '/', ada)
  await count(letters(page, 'Lobby')).toBe(20)
  await page.getByRole('button', { name: 'Show more tables' }).click()
  await count(letters(page, 'Lobby')).toBe(22)
  for (const shown of [23, 43, 55]) {
    await page.getByRole('button', { name: 'Show older matches' }).click()
    await count(letters(page, 'Past matches')).toBe(shown)
  }
  expect(await page.getByRole('button', { name: /^Show/ }).count()).toBe(0)
})

test('an idle tab asks for nothing and still hears of a turn, and the lobby is fresh for whoever comes back', async () => {
  const { server, ada, bo } = await twoPlayers()
  const open = await bo.client.matches.create({ game: 'royal-towers', visibility: 'public' })
  const match = await seat(bo, ada)
  await expect.poll(() => bo.client.matches.lobby().all()).toHaveLength(1)
  const proxy = await startProxy(server)
  const page = await visit(proxy, '/icon.svg', ada)
  await page.clock.install()
  let pongs = 0
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => payload === 'pong' && pongs++))
  await page.goto('/')
  await count(letters(page, 'Lobby')).toBe(1)
  await expect.poll(() => proxy.tunnels.length).toBe(1)
  await bo.client.matches.say(match.id, 'Hello')
  await page.getByText('Unread chat').waitFor()
  async function idle(milliseconds) {
    // Each jump sets off one ping, whose answer must come before the next.
    const before = pongs
    await page.clock.fastForward(milliseconds)
    await expect.poll(() => pongs).toBeGreaterThan(before)
    await page.evaluate('null')
  }

  const asked = proxy.requests.length
  for (let times = 0; times < 5; times++) await idle(10 * MINUTE)
  await (await newPlayer(server, 'Cy')).client.matches.join(open.id)
  await bo.client.matches.play(match, 'end')
  await expect.poll(() => page.title(), { timeout: 15_000 }).toBe('(1) Postcard')
  expect([proxy.requests.slice(asked), proxy.tunnels.length]).toEqual([[], 1])

  await page.mouse.move(100, 100)
  await page.getByText('No table is open').waitFor()
})

test('chat that 1.0.0 marked as read on this device stays read', async () => {
  const { server, ada, bo } = await twoPlayers()
  const { id } = await seat(ada, bo)
  const [{ seq }] = (await bo.client.matches.say(id, 'Hello')).events
  await expect.poll(() => ada.client.inbox().all()).toMatchObject([{ unread: true }])
  const page = await visit(server, '/icon.svg', ada)
  await page.evaluate(`localStorage.setItem('postcard:read:${id}', ${seq})`)
  await page.goto('/')
  await expect.poll(() => ada.client.inbox().all(), { timeout: 15_000 }).toMatchObject([{ unread: false }])
})
