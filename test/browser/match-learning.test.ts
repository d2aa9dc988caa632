import { expect, test } from 'vitest'
import {
  action,
  CORNER,
  FIXED_DEAL,
  HELLO_DEAL,
  shows,
  sitDown,
  source,
  spot,
  TOWERS_DEAL,
  tap,
} from './match-support.ts'
import { checkScreen } from './support.ts'

const CODE = /\b(10|[2-9AJQK])[CDHS]\b/

async function expectWhyNot(page, name, reason) {
  await spot(page, name).click({ ...CORNER, force: true })
  await expect.poll(() => page.locator('.advice').textContent()).toBe(reason)
}

test.each([
  [
    { ...HELLO_DEAL, options: { scoring: 'chips', target: 40, drawFirst: true, compulsoryKings: true } },
    'Empty your hand first, to take the pot.',
    ['draw a card as your turn begins', 'while you hold a king', '1 chip for each new deal', 'someone has 40 chips'],
  ],
  [
    { ...TOWERS_DEAL, options: { earlyCap: true, maxTurns: 60 } },
    'Be the first with two towers of five',
    ['caps a tower at any height', 'a draw after 60 turns'],
  ],
])('$game states its goal, and its rules have pictures and this match’s options', async (settings, goal, facts) => {
  const { page } = await sitDown({ settings })
  await page.getByRole('region', { name: 'The table' }).getByText(goal).waitFor()
  const rules = page.locator('details', { hasText: 'The rules' })
  await rules.getByText('The rules').click()
  await rules.getByRole('img').first().waitFor()
  const text = await rules.innerText()
  for (const fact of [...facts, 'Each turn may take 3 days']) expect(text).toContain(fact)
  expect(text).not.toMatch(/JSON|[Nn]otation|[a-z][A-Z]/)
  await checkScreen(page, `rules-${settings.game}`)
})

test('in Kings Corners, a tap that plays nothing says why', async () => {
  const { page } = await sitDown({ settings: HELLO_DEAL })
  await action(page, 'end').waitFor()
  await expectWhyNot(page, 'JD', 'J♦ goes on a black queen, and no pile ends in one.')
  await checkScreen(page, 'why-not')
  await expectWhyNot(page, 'W', 'This pile moves by its bottom card, 3♠, which needs a red 4.')
  await source(page, 'AC').click(CORNER)
  await expectWhyNot(page, 'E', 'Only a red 8 goes on 9♣.')
  await source(page, 'AC').click(CORNER)
  await expectWhyNot(page, 'NE', 'Only a king opens a corner.')
  await action(page, 'end').click()
  await shows(page, 'Your move was sent.')
  await expectWhyNot(page, 'AC', 'It is not your turn yet.')
})

test('in Royal Towers, a tap that plays nothing says why', async () => {
  const { page, bo, play } = await sitDown({ settings: TOWERS_DEAL })
  await action(page, 'stock').waitFor()
  await expectWhyNot(page, 'QH', 'Draw a card first. Then play or discard one.')
  await action(page, 'stock').click()
  await source(page, '2H').click(CORNER)
  await expectWhyNot(page, 'new-tower', 'Only a jack, queen, king or ace starts a tower.')
  await tap(page, 'QH', 'new-tower')
  await shows(page, 'Bo’s turn')
  await play(bo, 'draw discard, discard 9S')
  await action(page, 'stock').click()
  await source(page, '4C').click(CORNER)
  await expectWhyNot(page, 'QH', 'That tower takes only hearts.')
  await checkScreen(page, 'towers-why-not')
})

test('cards are written as cards, but a name that reads like a code stays a name', async () => {
  const { page, bo, play } = await sitDown({ settings: FIXED_DEAL, names: ['Ada', 'KC'] })
  await action(page, 'end').click()
  await shows(page, 'You got 5♠.')
  await play(bo, 'end')
  await tap(page, '7H', 'N')
  await shows(page, 'Not yet sent: 7♥ on N')
  await shows(page, 'KC ended the turn.')
  expect((await page.locator('main').innerText()).replaceAll('KC', '')).not.toMatch(CODE)
})
