import { expect, test } from 'vitest'
import { serve } from '../e2e/support/server.ts'
import { action, atStage, button, HELLO_DEAL, inDays, shows, sitDown, TOWERS_DEAL, tap } from './match-support.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

const SMALL = { width: 360, height: 640 }

async function expectInView(page, name, ...parts) {
  if (process.env.SCREENSHOTS)
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme })
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/small-${name}-${colorScheme}.png` })
    }
  for (const part of parts) {
    const { y, height } = await part.boundingBox()
    expect(y, name).toBeGreaterThanOrEqual(0)
    expect(y + height, name).toBeLessThanOrEqual(SMALL.height)
  }
}

const felt = (page) => page.getByRole('region', { name: 'The table' })

test('at every size of table, the whole turn is on a small phone’s first screen', async () => {
  const server = await serve()
  const ada = await newPlayer(server, 'Christopher Wren')
  const page = await visit(server, '/', { token: ada.token, viewport: SMALL })
  for (const [deal, seats] of [[TOWERS_DEAL, 2], ...[2, 3, 4, 5, 6].map((count) => [HELLO_DEAL, count])]) {
    const { id } = await ada.client.matches.create({ ...deal, seats, bots: Array(seats - 1).fill('standard') })
    await page.goto(`/m/${id}`)
    await expectInView(page, `${deal.game}-${seats}`, felt(page), button(page, 'Undo'))
  }
  await page.goto('/')
  await shows(page, 'Kings Corners with 5 bots')
})

test('a vacation and a new name reach an open match, and neither they nor the push offer hide the buttons', async () => {
  const { bo, id, page, play } = await sitDown({ viewport: SMALL, permissions: ['notifications'] })
  await bo.client.matches.say(id, 'good luck!')
  await action(page, 'end').click()
  await button(page, 'Not now').waitFor()
  await expectInView(page, 'push', felt(page), button(page, 'Not now'), page.locator('.status'))
  await play(bo, 'end')
  await action(page, 'end').waitFor()

  await bo.client.updateMe({ awayUntil: inDays(2) })
  await shows(page, 'Bo is away until')
  await expectInView(page, 'away', action(page, 'end'))
  await bo.client.updateMe({ name: 'שלום עולם', awayUntil: null })
  await page.getByText('is away until').waitFor({ state: 'detached' })
  for (const place of [felt(page), page.getByRole('log'), page.locator('.news')])
    expect(await place.getByRole('link', { name: 'שלום עולם' }).first().getAttribute('href')).toBe(`/p/${bo.id}`)
  const xOf = async (word) => (await felt(page).getByText(word, { exact: true }).boundingBox()).x
  expect(await xOf('שלום')).toBeGreaterThan(await xOf('עולם'))
  await expectInView(page, 'right-to-left', felt(page))
  await checkScreen(page, 'right-to-left')
})

test('a tower’s base lies sideways, under upright floors', async () => {
  const { ada, bo, page, play } = await sitDown({ settings: TOWERS_DEAL, viewport: SMALL })
  for (const [player, move] of [
    [ada, 'start QH'],
    [bo, 'start KH'],
    [ada, 'build 2H QH'],
    [bo, 'build 6H KH'],
  ]) {
    await play(player, 'draw stock')
    await play(player, move)
  }
  await action(page, 'stock').click()
  await tap(page, '3H', 'QH')
  await atStage(page, 'sent')
  const [base, floor] = await Promise.all(
    ['QH', '3H'].map((card) => page.locator(`.tower [data-card="${card}"]`).boundingBox()),
  )
  expect(base.width).toBeCloseTo(floor.height, 0)
  expect(base.height).toBeCloseTo(floor.width, 0)
  await expectInView(page, 'towers', felt(page))
  await checkScreen(page, 'towers')
})
