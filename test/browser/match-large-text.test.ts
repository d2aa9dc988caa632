import { expect, test } from 'vitest'
import { atStage, HELLO_DEAL, sitDown, TOWERS_DEAL } from './match-support.ts'
import { checkScreen } from './support.ts'

const NAMES = ['Ada', 'Christopher Lee', 'Christopher Wren']
const SIX_SEATS = { ...HELLO_DEAL, bots: Array(3).fill('standard'), options: { scoring: 'chips' } }

/** Runs in the page. A page does not scroll to what spills on its left, so its width would not show that. */
function spilling(parts) {
  return parts.flatMap((part) => {
    const [own, room] = [part, part.parentElement.closest('.place, .pile, .hub, .board, .status')].map((box) =>
      box.getBoundingClientRect(),
    )
    const isClipped = part.scrollWidth > part.clientWidth + 1 && getComputedStyle(part).overflowX === 'hidden'
    return isClipped || own.left < room.left - 1 || own.right > room.right + 1 ? part.textContent : []
  })
}

test.each([
  ['six seats', { settings: SIX_SEATS, names: NAMES }],
  ['Royal Towers', { settings: TOWERS_DEAL, names: ['Ada', 'Christopher Wren'] }],
])('with text at twice its size, nothing spills or is clipped at %s', async (name, table) => {
  const { page, bo, cy = bo, id } = await sitDown(table)
  await cy.client.matches.say(id, 'Good luck')
  await atStage(page, 'ready')
  await page.getByRole('button', { name: 'Wren Good luck' }).waitFor()
  await page.evaluate("document.documentElement.style.fontSize = '200%'")
  const parts =
    '.board :is(button, small, .long-name > span, .place-score), .status p, .chat-alert .long-name > :last-child'
  expect(await page.locator(parts).filter({ visible: true }).evaluateAll(spilling)).toEqual([])
  await checkScreen(page, `large-text-${name}`)
})
