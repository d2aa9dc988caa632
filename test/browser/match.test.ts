import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { verifyRecord } from '../../src/match/verify.ts'
import { serve } from '../e2e/support/server.ts'
import { GAMES } from '../games/catalogues.ts'
import { action, CORNER, drag, shows, sitDown, source, TOWERS_DEAL, tap, target } from './match-support.ts'
import { checkScreen, DESKTOP, newPlayer, visit } from './support.ts'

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
  ['Royal Towers', { game: 'royal-towers', options: { maxTurns: 24 } }],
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
  await expect.poll(() => guest.getByText('Passed:').count()).toBe(3)
  await checkScreen(guest, `${settings.game}-over`)
  const [download] = await Promise.all([
    host.waitForEvent('download'),
    host.getByRole('button', { name: 'Download the record' }).click(),
  ])
  expect(verifyRecord(GAMES, JSON.parse(readFileSync(await download.path(), 'utf8')), null).ok).toBe(true)

  await guest.getByRole('button', { name: 'Rematch' }).click()
  await host.getByRole('button', { name: 'Join the rematch' }).click()
  for (const page of [host, guest]) await page.locator('.status').waitFor()
  expect([host.url(), guest.url()]).toEqual(Array(2).fill(`${server.url}/m/${(await bo.matches.get(id)).rematch}`))
})

test('a turn is built by tap, drag and keyboard, can be undone, and is sent only at its final move', async () => {
  const { ada, id, page } = await sitDown()
  const { matches } = ada.client
  await source(page, '7H').click(CORNER)
  expect(await page.locator('[data-target]').evaluateAll((all) => all.map(({ dataset }) => dataset.target))).toEqual([
    'N',
  ])
  await target(page, 'N').click()
  await shows(page, 'Not yet sent: 7♥ on N')
  await page.getByRole('button', { name: 'Undo' }).click()

  await drag(page, source(page, 'KS'), target(page, 'NE'))
  await shows(page, 'Not yet sent: K♠ on NE')
  await source(page, '3C').press('Enter')
  await target(page, 'S').press('Enter')
  await shows(page, 'Not yet sent: K♠ on NE, 3♣ on S')
  expect((await matches.get(id)).you.hand).toHaveLength(3)

  await action(page, 'end').press('Enter')
  await shows(page, 'Bo’s turn')
  expect((await matches.get(id)).you.hand).toEqual(['7H', '5S'])
})

test('a reload in mid-turn loses nothing that was sent', async () => {
  const { ada, id, page } = await sitDown({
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

test('a draw in Royal Towers can be dragged to the hand, from either pile', async () => {
  const { page, movesOf } = await sitDown({ settings: TOWERS_DEAL })
  await drag(page, action(page, 'discard'), target(page, 'hand'))
  await source(page, '10H').waitFor()
  await page.getByRole('button', { name: 'Undo' }).click()
  await drag(page, action(page, 'stock'), target(page, 'hand'))
  await source(page, '2D').waitFor()
  expect(await movesOf(0)).toEqual(['draw stock'])
})

test('at six seats, names that begin alike can be told apart, a bot has one name, and nothing spills', async () => {
  const { page, ada, bo, cy, play } = await sitDown({
    names: ['Ada', 'Christopher Lee', 'Christopher Wren'],
    settings: {
      game: 'kings-corners',
      bots: Array(3).fill('standard'),
      options: { handSize: 2, scoring: 'chips', target: 200 },
      practice: { seed: 'six', firstSeat: 0, deck: 'AS AC KC KD 2S 2C 3S 3C 4S 4C 5S 5C 2H 2D'.split(' ') },
    },
  })
  await play(ada, 'play AS N, play AC E')
  for (const player of [bo, cy]) await play(player, 'end')
  await action(page, 'end').waitFor()
  await shows(page, /−2\d chips/)
  const places = page.getByRole('list', { name: 'Players' })
  await places.getByText('Standard bot (seat 6)').waitFor()
  await shows(page, 'Standard bot (seat 6) ended the turn')
  const clipped = (all) => all.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)
  expect(await places.locator('li > span, .long-name > span').evaluateAll(clipped)).toEqual([])
  await checkScreen(page, 'six-names')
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

test('the reference is drawn with nothing from another host', async () => {
  const page = await visit(await serve(), '/docs', { viewport: DESKTOP })
  // Redoc lays out the whole API at once, which takes a busy machine longer than any other screen.
  await page.getByRole('heading', { name: 'Play moves' }).waitFor({ timeout: 120_000 })
})
