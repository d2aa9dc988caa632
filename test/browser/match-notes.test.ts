import { expect, test } from 'vitest'
import { action, button, FIXED_DEAL, HELLO_DEAL, shows, sitDown } from './match-support.ts'
import { checkScreen } from './support.ts'

const notes = (page) => page.locator('.table-notes')

async function resign(page) {
  page.on('dialog', (dialog) => dialog.accept())
  await page.getByText('Your seat').click()
  await button(page, 'Resign').click()
}

async function expectOnScreen(locator) {
  const isOnScreen = (element) =>
    element.getBoundingClientRect().top >= 0 && element.getBoundingClientRect().bottom < 740
  await expect.poll(() => locator.evaluate(isOnScreen)).toBe(true)
}

test('a missed turn is told by the board, with how many misses remain', async () => {
  const { page } = await sitDown({ settings: { ...HELLO_DEAL, clock: { turnSeconds: 1 } }, away: [0, 1] })
  await notes(page).getByText('You missed your last turn, so a bot played for you. Miss 2 more in a row').waitFor()
  await checkScreen(page, 'missed')
})

test('who is away is told in local time, and so is a vacation that is longer than the match allows', async () => {
  const { page, ada, bo } = await sitDown({ away: [40, 3], timezoneId: 'Asia/Kolkata', locale: 'en-GB' })
  const local = async ({ client }) =>
    new Date((await client.me()).awayUntil).toLocaleTimeString('en-GB', {
      timeZone: 'Asia/Kolkata',
      hour: 'numeric',
      minute: '2-digit',
    })
  await notes(page)
    .getByText(new RegExp(`^Bo is away until .*${await local(bo)}\\. *$`))
    .waitFor()
  const longer =
    'That is longer than this match allows: it stops the clock for 14 days in all, so this turn is still due'
  await notes(page)
    .getByText(new RegExp(`^You are away until .*${await local(ada)}\\. ${longer}`))
    .waitFor()
  await checkScreen(page, 'away')
})

test('autopilot asks before it starts, says that it is on, and can be stopped by the board', async () => {
  const { page, ada, id, movesOf } = await sitDown({ settings: HELLO_DEAL })
  const autopilot = async () => (await ada.client.matches.get(id)).you.autopilot
  await page.getByText('Your seat').click()
  for (const key of ['ArrowDown', 'Enter']) await button(page, 'Autopilot…').press(key)
  await page.getByRole('dialog', { name: 'Let a bot play for you?' }).waitFor()
  await checkScreen(page, 'autopilot-question')
  await page.keyboard.press('Enter')
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  expect([await autopilot(), await movesOf(0)]).toEqual([null, []])

  await button(page, 'Autopilot…').click()
  await button(page, 'Let the standard bot play').click()
  await expectOnScreen(notes(page).getByText('Autopilot is on: the standard bot plays your turns.'))
  await checkScreen(page, 'autopilot')
  await button(page, 'Take over').click()
  await expect.poll(autopilot).toBe(null)
})

test('resigning shows the result', async () => {
  const { page } = await sitDown()
  await resign(page)
  await expectOnScreen(page.getByRole('heading', { name: 'Bo won by resignation.' }))
})

test('someone who is out of a match that goes on is told so', async () => {
  const { page } = await sitDown({ settings: HELLO_DEAL, names: ['Ada', 'Bo', 'Cy'] })
  await resign(page)
  await expectOnScreen(notes(page).getByText('You resigned, so you are out.'))
})

test('under chips, the board says who took the pot, and that a new deal costs one', async () => {
  const { page, bo, play } = await sitDown({
    settings: {
      ...FIXED_DEAL,
      options: { handSize: 1, scoring: 'chips' },
      practice: { seed: 'chips', firstSeat: 0, deck: '2C KS 8S 8D 4D JC KH'.split(' ') },
    },
  })
  await action(page, 'end').click()
  await shows(page, 'You paid 1 chip for playing no card.')
  await play(bo, 'play KS NE')
  // Two antes, one chip for a turn with no card played, and 11 for the king and the two.
  await notes(page)
    .getByText('Bo went out in deal 1, and took the pot of 14 chips. Deal 2 began, which cost everyone 1 chip.')
    .waitFor()
  await checkScreen(page, 'chips')
})

test('the news is a dozen lines, with more for the asking', async () => {
  const { page, ada, bo, id, play } = await sitDown({ settings: HELLO_DEAL })
  await ada.client.matches.updateSeat(id, { autopilot: 'random' })
  for (let round = 0; round < 10; round++) {
    await bo.client.matches.waitForTurn(id)
    await play(bo, 'end')
  }
  const lines = () => page.locator('.news li').count()
  await button(page, 'Show earlier moves').waitFor()
  expect(await lines()).toBe(12)
  await button(page, 'Show earlier moves').click()
  await expect.poll(lines).toBe(24)
})
