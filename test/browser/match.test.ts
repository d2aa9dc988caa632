import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { verifyRecord } from '../../src/match/verify.ts'
import { startProxy } from '../e2e/support/proxy.ts'
import { serve } from '../e2e/support/server.ts'
import { checkScreen, DESKTOP, newPlayer, visit } from './support.ts'

/** Ada holds 7H KS 3C and starts; Bo holds 2D 9D QC; the sides are 8S 8D 4D JC. */
const FIXED_DEAL = {
  game: 'kings-corners',
  options: { handSize: 3, maxDeals: 1 },
  practice: { seed: 'fixed', firstSeat: 0, deck: '7H KS 3C 2D 9D QC 8S 8D 4D JC 5S 6S'.split(' ') },
}

async function twoSeats({ settings = FIXED_DEAL, names = ['Ada', 'Bo'], proxied = false } = {}) {
  const server = await serve()
  const [ada, bo] = await Promise.all(names.map((name) => newPlayer(server, name)))
  const { id, invite } = await ada.client.matches.create(settings)
  await bo.client.matches.join(id, { invite: invite.code })
  const line = { isDown: false }
  const proxy = proxied ? await startProxy(server, () => (line.isDown ? { status: 502 } : null)) : null
  return { server, ada, bo, id, proxy, line, page: await visit(proxy ?? server, `/m/${id}`, { token: ada.token }) }
}

const source = (page, name) => page.locator(`[data-source="${name}"]`)
const target = (page, name) => page.locator(`[data-target="${name}"]`)
const action = (page, name) => page.locator(`[data-action="${name}"]`)
const shows = (page, text) => page.getByText(text).first().waitFor()

/** Clicks as a person would: on a card's exposed corner, since its middle may lie under the next. */
async function tap(page, from, to) {
  await source(page, from).click({ position: { x: 8, y: 14 } })
  await target(page, to).click()
}

const BY_CLICKING = {
  build: (page, { card, tower }) => tap(page, card, tower),
  start: (page, { card }) => tap(page, card, 'new-tower'),
  steal: (page, { card, tower }) => tap(page, card, tower),
  play: (page, { card, to }) => tap(page, card, to),
  move: (page, { from, to }) => tap(page, from, to),
  draw: (page, { from }) => action(page, from).click(),
  discard: (page, { card }) => tap(page, card, 'discard'),
  end: (page) => action(page, 'end').click(),
}

/** Plays a request's worth of moves on the page. The API only says which moves there are. */
async function clickUntilSent(page, matches, match) {
  await page.locator(`[data-version="${match.version}"]`).waitFor()
  const made = []
  for (let shown = match; ; shown = (await matches.preview(match, made)).match) {
    const type = Object.keys(BY_CLICKING).find((wanted) =>
      shown.you.legalMoves.some(({ move }) => move.type === wanted),
    )
    const choices = shown.you.legalMoves.filter(({ move }) => move.type === type)
    const { move, final } = choices[type === 'discard' ? match.version % choices.length : 0]
    await BY_CLICKING[type](page, move)
    made.push(move)
    if (final) break
    await shows(page, new RegExp(`Not yet sent: ([^,]+,){${made.length - 1}}[^,]+$`))
  }
  await page.locator(`[data-version="${match.version + 1}"]`).waitFor()
}

test.each([
  ['Kings Corners', { game: 'kings-corners', options: { maxDeals: 1 } }],
  ['Royal Towers', { game: 'royal-towers', options: { maxTurns: 60 } }],
])('two people go from an invite to the end of %s by clicking', async (name, settings) => {
  const server = await serve({ flags: ['--no-rate-limits'] })
  const ada = await newPlayer(server, 'Ada')
  const { id } = await ada.client.matches.create({ ...settings, practice: { seed: 'clicking' } })
  const host = await visit(server, `/m/${id}`, { token: ada.token, viewport: DESKTOP })
  const link = await host.getByLabel('invite link').inputValue()
  await checkScreen(host, 'waiting')

  const guest = await visit(server, link)
  await guest.getByRole('heading', { name: `Ada invites you to ${name}` }).waitFor()
  await checkScreen(guest, 'invitation')
  await guest.getByLabel('Your name').fill('Bo')
  await guest.getByRole('button', { name: 'Take a seat' }).click()
  await guest.locator('.table').waitFor()
  const bo = ada.client.withToken(await guest.evaluate("localStorage.getItem('postcard:token')"))

  const sides = [
    [host, ada.client.matches],
    [guest, bo.matches],
  ]
  for (let { turn } = await bo.matches.get(id); turn; { turn } = await bo.matches.get(id)) {
    const [page, matches] = sides[turn.seat]
    await clickUntilSent(page, matches, await matches.get(id))
    if (turn.number === 8) await checkScreen(guest, settings.game)
  }

  for (const page of [host, guest]) await page.getByRole('heading', { name: /won|drawn|shared/ }).waitFor()
  await guest.getByRole('button', { name: 'Check the shuffle' }).click()
  await expect.poll(() => guest.getByText('Passed:').count()).toBe(4)
  await checkScreen(guest, `${settings.game}-over`)
  const [download] = await Promise.all([
    host.waitForEvent('download'),
    host.getByRole('button', { name: 'Download the record' }).click(),
  ])
  expect(verifyRecord(JSON.parse(readFileSync(await download.path(), 'utf8')), null).ok).toBe(true)

  await guest.getByRole('button', { name: 'Rematch' }).click()
  await host.getByRole('button', { name: 'Join the rematch' }).click()
  for (const page of [host, guest]) await page.locator('.status').waitFor()
  expect([host.url(), guest.url()]).toEqual(Array(2).fill(`${server.url}/m/${(await bo.matches.get(id)).rematch}`))
})

test('both people add entropy by way of the page, and autoForced is offered on joining', async () => {
  const server = await serve()
  const ada = await newPlayer(server, 'Ada')
  const { id, invite } = await ada.client.matches.create({ game: 'royal-towers' })
  const host = await visit(server, '/', { token: ada.token })
  await Promise.all([host.waitForResponse(/\/join$/), host.goto(`/m/${id}`)])
  const guest = await visit(server, invite.url)
  await guest.getByLabel('Your name').fill('Bo')
  await guest.getByLabel('Pass for me').check()
  const [settings] = await Promise.all([
    guest.waitForResponse(/\/seat$/),
    guest.getByRole('button', { name: 'Take a seat' }).click(),
  ])
  expect(await settings.json()).toMatchObject({
    you: { autoForced: true },
    fairness: { entropy: Array(2).fill(expect.stringMatching(/^\w{32}$/)) },
  })
})

test('a turn is built by tap, drag and keyboard, can be undone, and is sent only at its final move', async () => {
  const { ada, id, page } = await twoSeats()
  const { matches } = ada.client
  await source(page, '7H').click({ position: { x: 8, y: 14 } })
  expect(await page.locator('[data-target]').evaluateAll((all) => all.map(({ dataset }) => dataset.target))).toEqual([
    'N',
  ])
  await target(page, 'N').click()
  await shows(page, 'Not yet sent: play 7H N')
  await page.getByRole('button', { name: 'Undo' }).click()

  await source(page, 'KS').hover()
  await page.mouse.down()
  await page.mouse.move(180, 300, { steps: 4 })
  await target(page, 'NE').hover({ force: true })
  await page.mouse.up()
  await shows(page, 'Not yet sent: play KS NE')
  await source(page, '3C').press('Enter')
  await target(page, 'S').press('Enter')
  await shows(page, 'Not yet sent: play KS NE, play 3C S')
  expect((await matches.get(id)).you.hand).toHaveLength(3)

  await action(page, 'end').press('Enter')
  await shows(page, 'Bo’s turn')
  expect((await matches.get(id)).you.hand).toEqual(['7H', '5S'])
})

test('a reload in mid-turn loses nothing that was sent', async () => {
  const { ada, id, page } = await twoSeats({
    settings: { game: 'royal-towers', practice: { seed: 'reload', firstSeat: 0 } },
  })
  await action(page, 'stock').click()
  await page.locator('[data-source]').nth(5).waitFor()
  const { hand } = (await ada.client.matches.get(id)).you
  await page.reload()
  for (const card of hand) await source(page, card).waitFor()
  await tap(page, hand[0], 'discard')
  await shows(page, 'Bo’s turn')
  expect(hand).toHaveLength(6)
})

test('a lost connection mends itself and says so, and what was missed is listed', async () => {
  const { ada, bo, id, page, proxy, line } = await twoSeats({ proxied: true })
  await action(page, 'end').click()
  await shows(page, 'Bo’s turn')
  await expect.poll(() => proxy.tunnels.length).toBe(1)
  line.isDown = true
  proxy.tunnels[0].destroy()
  await shows(page, 'The connection is lost')
  await bo.client.matches.play(await ada.client.matches.get(id), 'end')
  line.isDown = false
  await shows(page, 'You are back online')
  await shows(page, 'Your turn')
  await page.getByRole('region', { name: 'What has happened' }).getByText('Bo ended').waitFor()
})

test('a stale version mends itself, and says so', async () => {
  const { ada, id, page } = await twoSeats()
  await page.routeWebSocket(/socket/, () => {})
  await page.reload()
  await shows(page, 'Deal 1 began')
  await ada.client.matches.play(await ada.client.matches.get(id), 'play KS NE')
  await action(page, 'end').click()
  await shows(page, 'The match had moved on')
  await source(page, 'KS').waitFor({ state: 'detached' })
})

test('markup in a name, a title or a message stays text', async () => {
  const markup = '<img src=x onerror=alert(1)><b>Bo</b>'
  const { bo, id, page } = await twoSeats({ settings: { ...FIXED_DEAL, title: markup }, names: ['Ada', markup] })
  await bo.client.matches.say(id, `<script>alert(1)</script>${markup}`)
  await page.getByRole('log').getByText(`<script>alert(1)</script>${markup}`).waitFor()
  await page.getByLabel('Message', { exact: true }).fill('<i>Hello</i>')
  await page.getByRole('button', { name: 'Send' }).click()
  await page.getByRole('log').getByText('<i>Hello</i>').waitFor()
  expect(await page.locator('main img, main script').count()).toBe(0)
  await page.getByText('The rules', { exact: true }).click()
  await checkScreen(page, 'chat-and-rules')
})

test('six seats and a long pile fit a phone', async () => {
  const server = await serve()
  const ada = await newPlayer(server, 'Augusta Ada King, Countess of Lovelace')
  const run = 'KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS'.split(' ')
  const others = 'C D'.split(' ').flatMap((suit) => 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ').map((rank) => rank + suit))
  const rest = 'AH 3H 5H 7H 9H JH KH 2S 4S 6S 8S 10S QS'.split(' ')
  // Ada's hand continues the run that the four sides begin.
  const deck = [...run.slice(4, 12), ...others, ...rest, run[12], ...run.slice(0, 4)]
  const options = { handSize: 8, scoring: 'chips' }
  const match = await ada.client.matches.create({
    game: 'kings-corners',
    seats: 6,
    bots: Array(5).fill('random'),
    options,
    practice: { seed: 'six', firstSeat: 0, deck },
  })
  const moves = [
    'move N NW',
    'move E NW',
    'move S NW',
    'move W NW',
    ...run.slice(4, 11).map((card) => `play ${card} NW`),
  ]
  await ada.client.matches.play(match, moves)
  const page = await visit(server, `/m/${match.id}`, { token: ada.token })
  await source(page, '2H').waitFor()
  await checkScreen(page, 'six-seats')
})

test('a game with no board gets its text drawing, and its moves as buttons', async () => {
  const { id, page } = await twoSeats()
  await page.route(`**/v1/matches/${id}{,/preview,/moves}`, async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: (await response.text()).replace('"game":"kings-corners"', '"game":"snap"') })
  })
  await page.reload()
  await page.getByRole('button', { name: 'play 7H N' }).click()
  await shows(page, '8S 7H')
  await checkScreen(page, 'no-board')
  await page.getByRole('button', { name: 'end', exact: true }).click()
  await shows(page, 'Bo’s turn')
  await page.unrouteAll({ behavior: 'ignoreErrors' })
})

test('the reference is drawn with nothing from another host', async () => {
  await (await visit(await serve(), '/docs', { viewport: DESKTOP }))
    .getByRole('heading', { name: 'Play moves' })
    .waitFor()
})
