import { expect, test } from 'vitest'
import { serve } from '../e2e/support/server.ts'
import { action, button, holdRequests, shows, sitDown } from './match-support.ts'
import { newPlayer, visit } from './support.ts'

const busyButtons = (page) => page.locator('[aria-busy="true"]').allTextContents()
const isAt = (control, place) => control.evaluate((it, { x, y }) => it.contains(document.elementFromPoint(x, y)), place)

async function footOf(control) {
  await control.scrollIntoViewIfNeeded()
  const { x, y, height } = await control.boundingBox()
  return { x: x + 30, y: y + height - 4 }
}

/** What comes under a finger depends on the fonts, so a test puts it there. */
async function scrollUnder(page, control, place) {
  const { y, height } = await control.boundingBox()
  await page.evaluate(`scrollBy(0, ${y + height / 2 - place.y})`)
  expect(await isAt(control, place)).toBe(true)
}

/** Gives a function that taps. Each tap carries its own time, so a busy machine cannot stretch a gap. */
async function tapper(page, by = 'finger') {
  const devtools = await page.context().newCDPSession(page)
  const start = Date.now() / 1000
  return async (place, seconds, clickCount = 1) => {
    const [method, down, up] =
      by === 'finger'
        ? ['Touch', { type: 'touchStart', touchPoints: [place] }, { type: 'touchEnd', touchPoints: [] }]
        : ['Mouse', { type: 'mousePressed', clickCount }, { type: 'mouseReleased', clickCount }]
    await page.evaluate("void (window.tapped = new Promise((done) => addEventListener('mouseup', () => done())))")
    for (const half of [down, up])
      await devtools.send(`Input.dispatch${method}Event`, {
        ...place,
        ...half,
        button: 'left',
        timestamp: start + seconds,
      })
    await page.evaluate('tapped')
  }
}

test.each(['finger', 'mouse'])('a double tap by %s that declines a rematch does not offer another', async (by) => {
  const { bo, id, page } = await sitDown({ hasTouch: true })
  await bo.client.matches.resign(id)
  await bo.client.matches.rematch(id)
  await shows(page, 'Bo wants a rematch.')
  const [tap, place] = [await tapper(page, by), await footOf(button(page, 'Decline'))]
  await tap(place, 0)
  await button(page, 'Offer another rematch').waitFor()
  const release = await holdRequests(page, '**/rematch')
  await tap(place, 0.4, 2)
  expect(await busyButtons(page)).toEqual([])
  release('continue')
  await tap(place, 1.5)
  await button(page, 'Cancel the match').waitFor()
})

test('a double tap in a list does not act on the next row, whose button reads the same', async () => {
  const server = await serve()
  const [ada, ...others] = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => newPlayer(server, name)))
  for (const { id } of others) await ada.client.people.block(id)
  const page = await visit(server, `/p/${ada.id}`, { token: ada.token, hasTouch: true })
  const unblocks = page.getByRole('button', { name: /^Unblock/ })
  const [tap, place] = [await tapper(page), await footOf(unblocks.first())]
  await tap(place, 0)
  await expect.poll(() => unblocks.count()).toBe(1)
  expect(await isAt(unblocks, place)).toBe(true)
  await holdRequests(page, '**/blocks/*')
  await tap(place, 0.4)
  expect(await busyButtons(page)).toEqual([])
})

test('a double tap that ends a turn does not answer the question which then comes up', async () => {
  const { page } = await sitDown({ hasTouch: true, permissions: ['notifications'] })
  const [tap, place] = [await tapper(page), await footOf(action(page, 'end'))]
  await tap(place, 0)
  await shows(page, 'Your move was sent.')
  await button(page, 'Not now').waitFor()
  expect(await isAt(page.locator('.ask-once'), place)).toBe(true)
  await tap(place, 0.4)
  expect([await button(page, 'Not now').count(), await busyButtons(page)]).toEqual([1, []])
})

test('a double tap that opens a form does not touch the field which comes under the finger', async () => {
  const page = await visit(await serve(), '/', { hasTouch: true })
  await shows(page, 'Play Royal Towers')
  const [tap, place] = [await tapper(page), await footOf(button(page, 'Invite a friend'))]
  await tap(place, 0)
  for (const field of [page.locator('label', { hasText: 'Pass for me' }), page.getByLabel('Length')]) {
    await scrollUnder(page, field, place)
    await tap(place, 0.4)
    expect(await page.locator('input[type="checkbox"]:checked, select:focus').count()).toBe(0)
  }
  await tap(place, 1.5)
  await page.locator('select:focus').waitFor()
})

test('two quick taps on links that stand side by side both count', async () => {
  const page = await visit(await serve(), '/', { hasTouch: true })
  const [tap, { x, y }] = [await tapper(page), await page.getByRole('link', { name: 'Sign in' }).first().boundingBox()]
  await tap({ x: x - 12, y: y + 20 }, 0)
  await shows(page, 'Set the table')
  await tap({ x: x + 12, y: y + 20 }, 0.4)
  await shows(page, 'Welcome back')
})

test('on the default board, a double tap neither confirms a move nor begins one in the next turn', async () => {
  const deck = '2C 3C 4C 5C 6C 7C'.split(' ')
  const { page, ada, bo, play, movesOf } = await sitDown({
    settings: { game: 'melds', options: { handSize: 3 }, practice: { seed: 'a', firstSeat: 0, deck } },
    flags: ['--games', 'test/games/boardless.ts'],
    hasTouch: true,
  })
  await play(ada, 'pass 3C 4C')
  await play(bo, 'pass 5C 6C')
  const peek = page.locator('[data-move="peek"][aria-disabled="false"]')
  const [tap, place] = [await tapper(page), await footOf(peek)]
  await tap(place, 0)
  await shows(page, 'Are you sure?')
  expect(await isAt(peek, place)).toBe(true)
  await tap(place, 0.2)
  expect(await peek.allTextContents()).toEqual(['Confirm: Peek'])

  await tap(place, 2)
  await shows(page, 'Bo’s turn')
  await play(bo, 'peek')
  await expect.poll(() => isAt(peek, place)).toBe(true)
  await tap(place, 2.3)
  expect(await peek.allTextContents()).toEqual(['Peek'])
  expect(await movesOf(0)).toEqual(['pass 3C 4C', 'peek'])
})
