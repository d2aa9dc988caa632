import { expect, test } from 'vitest'
import { action, atStage, button, FIXED_DEAL, HELLO_DEAL, shows, sitDown, source, tap } from './match-support.ts'
import { checkScreen } from './support.ts'

const DRAFT = 'Not yet sent: A♣ on S, N onto E'

async function helloDraft(options = {}) {
  const table = await sitDown({ settings: HELLO_DEAL, ...options })
  await tap(table.page, 'AC', 'S')
  await tap(table.page, 'N', 'E')
  await shows(table.page, DRAFT)
  await atStage(table.page, 'ready')
  return table
}

test('unsent moves outlast a reload and a visit to Games, and can still be undone and sent', async () => {
  const { page, movesOf } = await helloDraft()
  await page.reload()
  await shows(page, DRAFT)
  await page.getByRole('link', { name: 'Games' }).click()
  await page.goBack()
  await shows(page, DRAFT)
  await shows(page, 'N, north side: empty')
  await checkScreen(page, 'draft')
  await button(page, 'Undo').click()
  await action(page, 'end').click()
  await shows(page, 'Your move was sent.')
  expect(await movesOf(0)).toEqual(['play AC S', 'end'])
})

test('two tabs share one draft, and it is played once', async () => {
  const { page, movesOf } = await helloDraft()
  const second = await page.context().newPage()
  await second.goto(page.url())
  await shows(second, DRAFT)
  await tap(second, '9H', 'N')
  await shows(page, `${DRAFT}, 9♥ on N`)
  await action(page, 'end').click()
  for (const tab of [page, second]) await shows(tab, 'Bo’s turn')
  expect(await movesOf(0)).toEqual(['play AC S', 'move N E', 'play 9H N', 'end'])
  expect(await second.getByText(/not sent|not yet sent/i).count()).toBe(0)
})

test('a reload while a turn is being sent finishes the send, with the same key', async () => {
  const { page, movesOf } = await helloDraft()
  const keys = []
  await page.route(
    '**/moves',
    (route) => keys.push(route.request().headers()['idempotency-key']) > 1 && route.continue(),
  )
  await action(page, 'end').click()
  await expect.poll(() => keys.length).toBe(1)
  await page.reload()
  await shows(page, 'Bo’s turn')
  expect(keys).toEqual([keys[0], keys[0]])
  expect(await movesOf(0)).toEqual(['play AC S', 'move N E', 'end'])
})

test.each([
  ['the page hears of it', false],
  ['the send finds it out', true],
])('a third player’s resignation costs no move, when %s', async (_, isDeaf) => {
  const deck = '7H KS 3C 2D 9D QC AH 2H 3H 8S'.split(' ')
  const { page, cy, id, movesOf } = await sitDown({
    settings: { ...FIXED_DEAL, practice: { ...FIXED_DEAL.practice, deck } },
    names: ['Ada', 'Bo', 'Cy'],
  })
  if (isDeaf) await page.routeWebSocket(/socket/, () => {}).then(() => page.reload())
  await tap(page, '7H', 'N')
  await source(page, 'KS').waitFor()
  await cy.client.matches.resign(id)
  if (!isDeaf) await shows(page, 'Cy resigned')
  await shows(page, 'Not yet sent: 7♥ on N')
  await action(page, 'end').click()
  await shows(page, 'Bo’s turn')
  expect(await movesOf(0)).toEqual(['play 7H N', 'end'])
})

test('after a move from another device, what is still legal stays, and the rest says why not', async () => {
  const { page, ada, play } = await helloDraft()
  await play(ada, 'move N E')
  await shows(page, 'A move was taken back. N has no cards to move.')
  await shows(page, /^Not yet sent: A♣ on S$/)
})

test('moves whose turn ran out say so, until the player has seen it', async () => {
  const clock = { turnSeconds: 1, vacationSeconds: 3600 }
  const { page, ada } = await helloDraft({ settings: { ...HELLO_DEAL, clock }, away: [1, 1] })
  await page.goto('/')
  await ada.client.updateMe({ awayUntil: null })
  await page.goBack()
  const note = page.getByText('Your moves (A♣ on S, N onto E) were not sent, because your time ran out first.')
  await note.waitFor()
  await button(page, 'OK').click()
  await note.waitFor({ state: 'detached' })
})

test('signing out leaves no card of a draft on the device', async () => {
  const { page } = await helloDraft()
  const saved = () => page.evaluate('JSON.stringify(localStorage)')
  expect(await saved()).toContain('play AC S')
  page.on('dialog', (dialog) => dialog.accept())
  await page.getByRole('link', { name: 'Settings' }).click()
  await button(page, 'Sign out').click()
  await expect.poll(saved).not.toContain('play AC S')
})
