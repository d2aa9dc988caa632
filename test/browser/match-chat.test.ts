import { expect, test } from 'vitest'
import { action, button, FIXED_DEAL, loseAnswers, shows, sitDown } from './match-support.ts'
import { checkScreen, visit } from './support.ts'

const field = (page) => page.getByLabel('Message', { exact: true })
const alert = (page) => page.getByRole('button', { name: /unread message/ })

async function say(page, text) {
  await field(page).fill(text)
  await button(page, 'Send').click()
}

test('new chat shows by the board, and is read only once it is seen, on every device', async () => {
  const { server, ada, bo, id, page } = await sitDown()
  const { events } = await bo.client.matches.say(id, 'Take your time, I am on the train')
  await alert(page).getByText('Take your time').waitFor()
  await action(page, 'end').click()
  await shows(page, 'Your move was sent.')
  const readThrough = async () => (await ada.client.matches.get(id)).you.readThrough
  expect(await readThrough()).toBe(0)
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/chat-alert-phone.png` })

  await alert(page).click()
  await expect.poll(readThrough).toBe(events[0].seq)
  await alert(page).waitFor({ state: 'detached' })
  const other = await visit(server, `/m/${id}`, { token: ada.token })
  await other.getByRole('log').getByText('Take your time').waitFor()
  expect(await alert(other).count()).toBe(0)
})

test('muting and blocking hide the other’s messages at once, and undoing either brings them back', async () => {
  const { ada, bo, id, page } = await sitDown()
  const log = page.getByRole('log')
  const expectLog = (...texts) => expect.poll(() => log.locator('p > bdi').allTextContents()).toEqual(texts)
  await bo.client.matches.say(id, 'One')
  await say(page, 'Mine')
  await expectLog('One', 'Mine')

  await button(page, 'Mute').click()
  await button(page, 'Unmute').waitFor()
  expect(await log.getByText('One').count()).toBe(0)
  await bo.client.matches.say(id, 'Two')
  await page.reload()
  await expectLog('Mine')
  await button(page, 'Unmute').click()
  await expectLog('One', 'Mine', 'Two')

  await page.getByText('Block or report a player').click()
  await button(page, 'Block Bo').click()
  await button(page, 'Unblock Bo').waitFor()
  expect(await log.getByText('One').count()).toBe(0)
  await checkScreen(page, 'blocked')
  await bo.client.matches.say(id, 'Three')
  await button(page, 'Unblock Bo').click()
  await expectLog('One', 'Mine', 'Two', 'Three')

  // As from another device.
  await expect.poll(async () => (await ada.client.inbox().all())[0].lastMessage).not.toBeNull()
  await ada.client.people.block(bo.id)
  await expectLog('Mine')
})

test('a slow send erases nothing that is typed meanwhile, and neither does a reload', async () => {
  const { page } = await sitDown()
  const { promise: released, resolve: release } = Promise.withResolvers()
  await page.route('**/messages', (route) => released.then(() => route.continue()))
  await say(page, 'First')
  await shows(page, 'Sending…')
  await field(page).pressSequentially('And a second')
  release()
  await page.getByText('Sending…').waitFor({ state: 'detached' })
  expect(await field(page).inputValue()).toBe('And a second')
  await page.reload()
  expect(await field(page).inputValue()).toBe('And a second')
})

test('a message whose answer is lost is posted once, across a reload too', async () => {
  const { ada, id, page } = await sitDown()
  await page.routeWebSocket(/socket/, () => {})
  await page.reload()
  await loseAnswers(page, '**/messages')
  await say(page, 'Only once')
  await shows(page, 'No answer yet')
  await page.reload()
  await page.unrouteAll({ behavior: 'ignoreErrors' })
  await say(page, 'And then this')
  const posted = async () =>
    (await ada.client.matches.events(id).all())
      .filter(({ type }) => type === 'message.posted')
      .map(({ data }) => data.text)
  await expect.poll(posted).toEqual(['Only once', 'And then this'])
})

test('a refused message comes back to its field, with a reason that names no field', async () => {
  const { page } = await sitDown()
  await say(page, 'x'.repeat(1001))
  await shows(page, /^Your message has 1001 characters, and the limit is 1000\.$/)
  expect(await field(page).inputValue()).toHaveLength(1001)
})

test('markup in a name, a title or a message stays text', async () => {
  const markup = '<img src=x onerror=alert(1)><b>Bo</b>'
  const { bo, id, page } = await sitDown({ settings: { ...FIXED_DEAL, title: markup }, names: ['Ada', markup] })
  await bo.client.matches.say(id, `<script>alert(1)</script>${markup}`)
  await page.getByRole('log').getByText(`<script>alert(1)</script>${markup}`).waitFor()
  await say(page, '<i>Hello</i>')
  await page.getByRole('log').getByText('<i>Hello</i>').waitFor()
  expect(await page.locator('main img, main script').count()).toBe(0)
  await checkScreen(page, 'chat')
})
