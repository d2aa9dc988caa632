import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { serve, tempFolder } from '../e2e/support/server.ts'
import {
  atStage,
  button,
  CORNER,
  drag,
  holdRequests,
  loseAnswers,
  shows,
  sitDown,
  source,
  spot,
  target,
} from './match-support.ts'
import { checkScreen, visit } from './support.ts'

const flags = ['--games', 'test/games/boardless.ts']
const dealing = (game, options, deck) => ({
  game,
  options,
  practice: { seed: 'a', firstSeat: 0, deck: deck.split(' ') },
})
const move = (page, notation) => page.locator(`[data-move="${notation}"]`)
const picked = (page) =>
  page.locator('[aria-pressed=true]').evaluateAll((all) => all.map(({ dataset }) => dataset.spot))

async function pick(page, ...handles) {
  for (const handle of handles) await source(page, handle).click(CORNER)
}

test('cards are picked, a refused pick says why and stays picked, and a meld can be undone', async () => {
  const settings = dealing('melds', { handSize: 6 }, '7H 7H JK 2C 4S 5D 3C 3D 4C 4D 6C 6D')
  const { page, play, bo, movesOf } = await sitDown({ settings, flags })
  await pick(page, '4S', '5D', '7H')
  await shows(page, 'Put one back first.')
  await move(page, 'pass').click()
  await shows(page, 'Bo’s turn')
  await play(bo, 'pass 3C 6C')

  await pick(page, '7H.1', '3C')
  await move(page, 'meld').click()
  await shows(page, 'are not of one rank')
  await expect.poll(() => picked(page)).toEqual(['3C', '7H.1'])
  await checkScreen(page, 'default-refused')
  await pick(page, '3C', 'JK', '7H')
  await move(page, 'meld').click()
  await page.getByRole('button', { name: 'Melds 1: 7 of hearts, joker, 7 of hearts' }).waitFor()
  await button(page, 'Undo').click()
  await source(page, '7H.1').waitFor()
  expect(await picked(page)).toEqual([])

  for (const control of [source(page, '7H'), source(page, '7H.1'), move(page, 'meld')]) await control.press('Enter')
  await shows(page, 'Not yet sent')
  await move(page, 'peek').click()
  await shows(page, 'Are you sure?')
  expect(await movesOf(0)).toEqual(['pass 4S 5D'])
  await move(page, 'peek').press('Enter')
  await page.getByRole('button', { name: /^Peeked: (?!empty)/ }).waitFor()
  await expect.poll(() => movesOf(0)).toEqual(['pass 4S 5D', 'meld 7H 7H', 'peek'])
})

test('a move of every shape can be made', async () => {
  const settings = dealing('jumble', {}, '7H 7H JK 2C 3C 4C 9D 9S 10S')
  const { page, play, bo, movesOf } = await sitDown({ settings, flags })
  const tapThen = (handle, next) => pick(page, handle).then(() => next.click())
  const ways = {
    draw: () => tapThen('pile:stock', move(page, 'draw')),
    cut: async () => {
      await source(page, 'pile:stock').press('Enter')
      await page.locator('[data-move="draw"]:focus').waitFor()
      for (const key of ['Tab', 'Enter']) await page.keyboard.press(key)
    },
    tap: () => tapThen('pile:discards', move(page, 'tap')),
    stray: () =>
      move(page, 'stray')
        .click()
        .then(() => move(page, 'stray').press('Enter')),
    'take 9S': () => drag(page, source(page, 'card:pile:pile-0:9S'), spot(page, 'JK')),
    'name KS': async () => {
      await tapThen('card:spare:QS', move(page, 'name'))
      await shows(page, 'That was not played. Name no queen.')
      expect(await picked(page)).toEqual(['card:spare:QS'])
      await tapThen('card:spare:KS', move(page, 'name'))
    },
    'pair 7H 7H': () => pick(page, '7H.1', '7H').then(() => move(page, 'pair 7H 7H').click()),
    'bury JK': async () => {
      await tapThen('JK', target(page, 'pile:discards'))
      await shows(page, 'Several moves lead there.')
      await move(page, 'bury JK').click()
    },
  }
  for (const way of Object.values(ways)) {
    await way()
    await shows(page, 'Bo’s turn')
    await play(bo, 'rest')
    await shows(page, 'Your turn')
  }
  expect(await movesOf(0)).toEqual(Object.keys(ways))
})

test('each move is played once, through a slow line, a cut, lost answers and a reload', async () => {
  const settings = dealing('melds', { handSize: 6 }, '7H 7H JK 2C 4S 5D 3C 3D 4C 4D 6C 6D')
  const { page, play, bo, movesOf } = await sitDown({ settings, flags })
  await pick(page, '4S', '5D')
  const release = await holdRequests(page, '**/moves')
  await move(page, 'pass').click()
  await shows(page, 'Sending your move…')
  expect(await page.locator('[data-move], [data-source]').count()).toBe(0)
  release('continue')
  await shows(page, 'Bo’s turn')
  await page.unrouteAll()
  await play(bo, 'pass 3C 6C')

  await pick(page, '7H', '7H.1')
  await page.context().setOffline(true)
  await move(page, 'meld').click()
  await shows(page, 'No connection. Your moves are saved here.')
  await page.context().setOffline(false)
  await pick(page, '3C')
  await page.context().setOffline(true)
  await move(page, 'discard 3C').click()
  await atStage(page, 'unsent')
  await checkScreen(page, 'default-offline')
  await loseAnswers(page, '**/moves')
  await page.context().setOffline(false)
  await shows(page, 'Bo’s turn')
  await play(bo, 'peek')
  await page.unrouteAll({ behavior: 'ignoreErrors' })
  await page.reload()
  await source(page, '6C').waitFor()
  expect(await movesOf(0)).toEqual(['pass 4S 5D', 'meld 7H 7H', 'discard 3C'])
})

test('a card comes from the seat that played it, though its twin is in the viewer’s hand', async () => {
  const settings = dealing('jumble', {}, '7H 2C 3C 7H 4C 5C')
  const { page, play, ada, bo } = await sitDown({ settings, flags, reducedMotion: 'no-preference' })
  await source(page, '7H').waitFor()
  await play(ada, 'rest')
  await shows(page, 'Bo’s turn')
  await page.evaluate(`window.flown = []
    const { animate } = Element.prototype
    Element.prototype.animate = function (...given) {
      if (this.dataset.card === '7H') flown.push([this.closest('[data-spot]').dataset.spot, given[0].transform[0]])
      return animate.apply(this, given)
    }`)
  await play(bo, 'discard 7H')
  await page.locator('[data-spot="pile:discards"][data-mark="changed"]').waitFor()
  await shows(page, 'Your turn')
  // At a seat, a card is tiny.
  expect(await page.evaluate('flown')).toContainEqual(['pile:discards', expect.stringMatching(/scale\(0\.[1-3]/)])
})

test('six seats, 26 cards and many piles fit a phone, and the rules stay text', async () => {
  const options = { handSize: 26, piles: 5, pileSize: 12 }
  const { page } = await sitDown({
    settings: { ...dealing('jumble', options, 'JK'), bots: Array(4).fill('standard') },
    flags,
  })
  await page.getByText('The rules', { exact: true }).click()
  await shows(page, '<script>alert(1)</script>')
  await shows(page, 'Hand size: 26. Piles: 5.')
  expect(await page.locator('.prose :is(a, b, script)').count()).toBe(0)
  expect(await page.locator('.prose li li').textContent()).toBe('such as this.')
  await source(page, 'JK').waitFor()
  await checkScreen(page, 'default-crowded')
  await page.evaluate('scrollTo(0, 0)')
  const [hand, buttons] = await Promise.all(['.hand', '.table-edge'].map((part) => page.locator(part).boundingBox()))
  expect(buttons.y).toBeGreaterThanOrEqual(hand.y + hand.height)
})

test('the badge of a new card leaves the rank and suit of the row above in view', async () => {
  const settings = dealing('melds', { handSize: 13 }, '2C 2D 3C 3D 4C 4D 5C 5D 6C 6D AC AD 7H 7S 6S')
  const { page, play, ada, bo } = await sitDown({ settings, flags, viewport: { width: 360, height: 520 } })
  await play(ada, 'pass 3C 3D')
  await play(bo, 'pass 7S 6S')
  const drawn = page.locator('[data-source="7S"][data-mark="drawn"]')
  await drawn.waitFor()
  const clearance = () =>
    drawn.evaluate((held) => {
      const { top, translate } = getComputedStyle(held, '::before')
      const badge = held.getBoundingClientRect().top + parseFloat(top) + parseFloat(translate.split(' ')[1])
      // A card's suit is drawn just after its rank.
      return badge - document.querySelector('.hand text + *').getBoundingClientRect().bottom
    })
  await expect.poll(clearance).toBeGreaterThanOrEqual(0)
  await checkScreen(page, 'default-two-rows')
})

test('a game whose layout throws is played on a plain one', async () => {
  const { page, movesOf } = await sitDown({ settings: dealing('jumble', { look: 'throws' }, '7H'), flags })
  await shows(page, 'has a fault in its layout')
  await pick(page, '7H')
  await move(page, 'discard 7H').click()
  await expect.poll(() => movesOf(0)).toEqual(['discard 7H'])
})

test('a newcomer plays a bot by its hints, and then has the deals, the shuffle check and the replay', async () => {
  const page = await visit(await serve({ flags }))
  await page.getByRole('button', { name: /Play Tricks/ }).click()
  const result = page.getByRole('region', { name: 'The result' })
  for (let turn = 1; turn <= 8; turn++) {
    await button(page, 'Hint').click()
    await page.locator('.held[data-mark="hint"]').click(CORNER)
    const version = await page.locator('[data-version]').getAttribute('data-version')
    await page.locator('[data-move][data-mark="hint"]').click()
    await page.locator(`[data-version="${version}"]`).waitFor({ state: 'detached' })
    if (turn === 5) await shows(page, 'How deal 1 ended')
  }
  await result.getByText('Deal by deal').click()
  await result.getByRole('region', { name: 'Deal 2' }).getByText('won 2 points').waitFor()
  await button(page, 'Check the shuffle').click()
  await shows(page, '16 legal moves lead to the result')

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the record').click()])
  const file = join(tempFolder(), 'tricks.json')
  await download.saveAs(file)
  await page.goto('/replay')
  const buffer = Buffer.from(JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), game: 'snap' }))
  await page.getByLabel('The record’s file').setInputFiles({ name: 'snap.json', mimeType: 'application/json', buffer })
  await shows(page, 'snap.json is of a game that this server does not have.')
  await page.getByLabel('The record’s file').setInputFiles(file)
  await button(page, 'What would the standard bot do?').click()
  await shows(page, 'The standard bot: pass')
  await page.getByRole('button', { name: 'Trick: empty' }).waitFor()
  await checkScreen(page, 'default-replay')
})

test('the form for a new match is made from the schema of the options', async () => {
  const page = await visit(await serve({ flags }), '/new')
  await page.getByLabel('Your name').fill('Ada')
  await page.getByRole('radio', { name: 'Jumble' }).check()
  await page.getByLabel('Hand size').fill('5')
  await page.getByText('House rules').click()
  await page.getByLabel('Stake').fill('0.25')
  await page.getByLabel('Wild').fill('["JK", "2C"]')
  await page.getByLabel('Target').selectOption('100')
  await checkScreen(page, 'default-options')
  await button(page, 'Create match').click()
  await shows(page, 'The match is one hand of 5 cards.')
  await page.getByText('The rules', { exact: true }).click()
  await shows(page, 'Stake: 0.25. Wild: ["JK","2C"]. Target: 100.')
})
