import { expect, test } from 'vitest'
import { serve } from '../e2e/support/server.ts'
import { inDays, loseAnswers } from './match-support.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

const MARKUP = '<img src=x><b>Bo</b>'

const press = (page, name) => page.getByRole('button', { name }).click()
const field = (page, label) => page.getByLabel(label, { exact: true })
const tokenOn = (page) => page.evaluate("localStorage.getItem('postcard:token')")

async function matchOn(page) {
  await page.waitForURL(/\/m\//)
  const url = new URL(page.url())
  const headers = { Authorization: `Bearer ${await tokenOn(page)}` }
  return (await fetch(`${url.origin}/v1/matches/${url.pathname.slice(3)}`, { headers })).json()
}

async function openSettings() {
  const server = await serve()
  const ada = await newPlayer(server, 'Ada')
  return { server, ada, page: await visit(server, '/settings', ada) }
}

test('a newcomer is playing a bot, with no clock, after one tap', async () => {
  const server = await serve()
  for (const [name, game] of [
    ['Kings Corners', 'kings-corners'],
    ['Royal Towers', 'royal-towers'],
  ]) {
    const page = await visit(server)
    const play = page.getByRole('button', { name: new RegExp(`^Play ${name}`) })
    await play.waitFor()
    if (game === 'kings-corners') await checkScreen(page, 'home')
    await play.click()
    const seats = [{ name: 'Guest' }, { bot: 'standard' }]
    // The deal is a real one, in which the bot now and then goes out on its first turn.
    const status = expect.stringMatching(/^(active|finished)$/)
    expect(await matchOn(page)).toMatchObject({ game, status, seats, clock: { turnSeconds: null } })
  }
})

test('a new match is by default one private deal with a friend, which has no target score', async () => {
  const page = await visit(await serve(), '/new')
  await field(page, 'Your name').fill('Ada')
  await page.getByText('about 180 turns').waitFor()
  await page.getByText('House rules').click()
  await field(page, 'Length').selectOption('Up to three deals')
  await field(page, 'Target score').fill('0')
  await field(page, 'Length').selectOption('One deal')
  await field(page, 'Target score').waitFor({ state: 'detached' })
  await press(page, 'Create match')
  expect(await matchOn(page)).toMatchObject({
    game: 'kings-corners',
    visibility: 'private',
    options: { maxDeals: 1 },
    seats: [{ name: 'Ada' }, { kind: 'open' }],
    you: { autoForced: false },
  })
})

test('the choices for a new match reach it, and survive a look at another game', async () => {
  const page = await visit(await serve(), '/new')
  await field(page, 'Your name').fill('Ada')
  await field(page, 'Seats').selectOption('4 players')
  await field(page, 'Opponent 1').selectOption('Bot: random')
  await field(page, 'Opponent 3').selectOption('Bot: standard')
  await field(page, 'Title').fill('Sunday club')
  await field(page, 'Length').selectOption('Up to three deals')
  await field(page, 'Time for each turn').selectOption('2 hours')
  await page.getByText('House rules').click()
  await field(page, 'Scoring').selectOption('chips')
  await field(page, 'Cards in a hand').fill('5')
  for (const label of ['Make it public', 'Pass for me', 'Draw first']) await page.getByLabel(label).check()
  for (const name of ['Royal Towers', 'Kings Corners']) await page.getByRole('radio', { name }).check()
  await checkScreen(page, 'new-match')
  await press(page, 'Create match')
  expect(await matchOn(page)).toMatchObject({
    title: 'Sunday club',
    visibility: 'public',
    clock: { turnSeconds: 7200, vacationSeconds: 0 },
    options: { maxDeals: 3, scoring: 'chips', handSize: 5, drawFirst: true, compulsoryKings: false },
    seats: [{ name: 'Ada' }, { kind: 'open' }, { bot: 'random' }, { bot: 'standard' }],
    you: { autoForced: true },
  })
})

test('the inbox puts the most urgent first, counts what waits in the title, and shows markup as text', async () => {
  const server = await serve()
  const [ada, bo] = [await newPlayer(server, 'Ada'), await newPlayer(server, MARKUP)]
  async function start(title, firstSeat, turnSeconds = 3 * 86_400) {
    const settings = { game: 'royal-towers', title, clock: { turnSeconds }, practice: { firstSeat } } as const
    const { id, invite } = await ada.client.matches.create(settings)
    await bo.client.matches.join(id, { invite: invite.code })
    return id
  }
  await start('Soon', 0, 7200)
  await start('Later', 0)
  const chatty = await start('Chatty', 1)
  await start('Quiet', 1)
  const over = await start('Over', 1)
  await bo.client.matches.resign(over)
  await bo.client.matches.rematch(over)
  await bo.client.matches.create({ game: 'kings-corners', title: '<i>All welcome</i>', visibility: 'public' })

  const page = await visit(server, '/', ada)
  await page.getByText('Quiet').waitFor()
  expect(await page.getByText('Unread chat').count()).toBe(0)
  await bo.client.matches.say(chatty, 'Hello')
  await page.getByText('Unread chat').waitFor()
  const company = `Royal Towers with ${MARKUP}`
  await expect
    .poll(async () => (await page.locator('.letters .grow').allTextContents()).map((text) => text.trim()))
    .toEqual([
      `Soon ${company} Your move · 119 minutes left`,
      `Later ${company} Your move · 2 days 23 hours left`,
      `Over ${company} ${MARKUP} wants a rematch. The match is one deal, of at most 400 turns in all. 3 days a turn. The host has fixed the deal, for practice.`,
      `Chatty ${company} ${MARKUP} to move · 2 days 23 hours left Unread chat`,
      `Quiet ${company} ${MARKUP} to move · 2 days 23 hours left`,
      `Over ${company} You won by resignation.`,
      `<i>All welcome</i> Kings Corners with ${MARKUP} 1 seat free. The match is up to 50 deals, and ends once someone has 25 points. 3 days a turn.`,
    ])
  expect(await page.title()).toBe('(3) Postcard')
  await checkScreen(page, 'inbox')
})

test('a player changes their name, goes on vacation and comes back', async () => {
  const { ada, page } = await openSettings()
  await field(page, 'Your name').fill('Ada L')
  await press(page, /^Save$/)
  await page.getByText('Your name is saved.').waitFor()
  await field(page, 'Last day away').fill('2020-01-01')
  await press(page, 'Stop my clocks')
  await page.getByText('That day has passed.').waitFor()
  const day = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10)
  await field(page, 'Last day away').fill(day)
  await press(page, 'Stop my clocks')
  await page.getByText('You are away until').waitFor()
  expect(await ada.client.me()).toMatchObject({ name: 'Ada L', awayUntil: new Date(`${day}T23:59`).toISOString() })
  await press(page, 'I am back')
  await expect.poll(async () => (await ada.client.me()).awayUntil).toBeNull()
})

test('home and Settings follow an account that changes elsewhere, and a vacation that runs out', async () => {
  const server = await serve()
  const ada = await newPlayer(server, 'Ada')
  const page = await visit(server, '/icon.svg', ada)
  await page.clock.install()
  await page.goto('/settings')
  const away = page.getByText('You are away until')
  await field(page, 'Last day away').waitFor()
  await ada.client.updateMe({ name: 'Ada L', awayUntil: inDays(5) })
  const clock = { turnSeconds: 86_400, vacationSeconds: 0 }
  await ada.client.matches.create({ game: 'royal-towers', bots: ['random'], clock, practice: { firstSeat: 0 } })
  await page.getByRole('link', { name: /^Games/ }).click()
  await page.getByText('You are Ada L.').waitFor()
  await page.getByText(/You are away until .* a turn of yours is due/).waitFor()
  await checkScreen(page, 'home-away')

  await page.getByRole('link', { name: 'Settings' }).click()
  await away.waitFor()
  await page.waitForLoadState('networkidle')
  await ada.client.updateMe({ name: 'Lovelace', awayUntil: null })
  await page.clock.fastForward(30_000)
  await away.waitFor({ state: 'detached' })
  expect(await field(page, 'Your name').inputValue()).toBe('Lovelace')

  await ada.client.updateMe({ awayUntil: inDays(1) })
  await page.clock.fastForward(30_000)
  await away.waitFor()
  await page.clock.fastForward(2 * 86_400_000)
  await away.waitFor({ state: 'detached' })
})

test('a token for an app works, is shown once, and can be revoked', async () => {
  const { ada, page } = await openSettings()
  await field(page, 'App’s name').fill('Widget')
  await field(page, 'It may').selectOption('See my games')
  await press(page, 'Make token')
  const app = ada.client.withToken(await field(page, 'Your new token').inputValue())
  expect((await app.me()).id).toBe(ada.id)
  expect(await ada.client.tokens().all()).toContainEqual(expect.objectContaining({ name: 'Widget', scope: 'read' }))
  await page.reload()
  await field(page, 'Revoke Widget').waitFor()
  expect(await field(page, 'Your new token').count()).toBe(0)
  page.once('dialog', (dialog) => dialog.accept())
  await press(page, 'Revoke Widget')
  await expect.poll(() => ada.client.tokens().all()).toHaveLength(1)
})

test('a token whose answer is lost is listed, and goes from the list though another device revoked it first', async () => {
  const { ada, page } = await openSettings()
  await field(page, 'App’s name').fill('Widget')
  await loseAnswers(page, '**/me/tokens', { times: 1 })
  await press(page, 'Make token')
  await field(page, 'Revoke Widget').waitFor()
  await ada.client.revokeToken((await ada.client.tokens().all()).find(({ name }) => name === 'Widget').id)
  page.once('dialog', (dialog) => dialog.accept())
  await press(page, 'Revoke Widget')
  await field(page, 'Revoke Widget').waitFor({ state: 'detached' })
})

test('deleting the account waits for a yes', async () => {
  const { ada, page } = await openSettings()
  await press(page, 'Delete account')
  expect((await ada.client.me()).name).toBe('Ada')
  page.once('dialog', (dialog) => dialog.accept())
  await press(page, 'Delete account')
  await page.getByRole('heading', { name: 'Card games, by post' }).waitFor()
  expect(await tokenOn(page)).toBeNull()
  await expect(ada.client.me()).rejects.toMatchObject({ code: 'unauthenticated' })
})

test('an account whose deletion loses its answer is said to be deleted', async () => {
  const { page } = await openSettings()
  let deletions = 0
  await page.route('**/v1/me', (route) =>
    route.request().method() === 'DELETE' && ++deletions === 1
      ? route.fetch().then(() => route.abort())
      : route.continue(),
  )
  page.once('dialog', (dialog) => dialog.accept())
  await press(page, 'Delete account')
  await page.getByText('Your account is deleted.').waitFor()
  expect(deletions).toBe(2)
})
