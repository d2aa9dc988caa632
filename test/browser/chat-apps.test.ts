import { expect, test } from 'vitest'
import { startReceiver } from '../e2e/support/receiver.ts'
import { serve } from '../e2e/support/server.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

const panel = (page) => page.getByRole('region', { name: 'Chat apps' })
const press = (page, name) => panel(page).getByRole('button', { name }).click()
const field = (page, label) => panel(page).getByLabel(label, { exact: true })

async function openSettings() {
  const server = await serve()
  const ada = await newPlayer(server, 'Ada')
  return { server, ada, page: await visit(server, '/settings', ada) }
}

test('a notification is added, tested, turned back on and removed', async () => {
  const receiver = await startReceiver()
  const { server, ada, page } = await openSettings()
  const bo = await newPlayer(server, 'Bo')
  await field(page, 'Service').selectOption('ntfy')
  await field(page, 'Address').fill(receiver.url)
  await field(page, 'Access token').fill('tk_1')
  await press(page, 'Add notification')
  await press(page, 'Send a test')
  await page.getByText('The test was delivered.').waitFor()
  expect(receiver.requests).toMatchObject([{ headers: { authorization: 'Bearer tk_1' } }])

  const [{ id }] = await ada.client.webhooks.list().all()
  receiver.status = 500
  await press(page, 'Send a test')
  await page.getByText(/did not arrive.*500/).waitFor()
  await panel(page).getByText('Failing', { exact: true }).waitFor()
  const match = await ada.client.matches.create({ game: 'royal-towers', players: [bo.id], practice: { firstSeat: 1 } })
  await bo.client.matches.join(match.id)
  await page.getByRole('link', { name: /^Games/ }).click()
  await page.getByText('Your notifications are not getting through.').waitFor()
  await ada.client.webhooks.update(id, { enabled: false })
  await page.goto('/settings')
  await page.getByText('Its owner turned it off.').waitFor()
  await checkScreen(page, 'settings')
  await press(page, 'Turn back on')
  await page.getByText('Turned off.').waitFor({ state: 'detached' })
  expect((await ada.client.webhooks.get(id)).enabled).toBe(true)
  await press(page, 'Remove')
  await expect.poll(() => ada.client.webhooks.list().all()).toEqual([])
})

test('a notification that fails says so, and a new address mends it', async () => {
  const [broken, working] = [await startReceiver(500), await startReceiver()]
  const { ada, page } = await openSettings()
  const { id } = await ada.client.webhooks.create({ format: 'ntfy', url: broken.url, events: ['turn.started'] })
  await ada.client.matches.create({ game: 'royal-towers', bots: ['random'], practice: { firstSeat: 0 } })
  await expect.poll(async () => (await ada.client.webhooks.get(id)).failingSince, { timeout: 15_000 }).not.toBeNull()
  await page.reload()
  await page.getByText(/^Failing since .* 1 message still to send\. Next try: /).waitFor()
  await checkScreen(page, 'chat-app-failing')
  await field(page, 'New address').fill(working.url)
  await press(page, 'Change')
  await page.getByText('Failing since').waitFor({ state: 'detached' })
  await expect.poll(() => working.requests).toMatchObject([{ body: expect.stringContaining('Your turn') }])
})

test('a notification whose answers are all lost is added once, and its test shows progress', async () => {
  const receiver = await startReceiver()
  const { ada, page } = await openSettings()
  await page.route('**/v1/webhooks', async (route) => {
    await route.fetch()
    await route.abort()
  })
  await field(page, 'Address').fill(receiver.url)
  await press(page, 'Add notification')
  await page.getByText('The server cannot be reached.').waitFor()
  await page.unrouteAll()
  await press(page, 'Add notification')

  const held = Promise.withResolvers()
  await page.route('**/test', (route) => held.promise.then(() => route.continue()))
  await press(page, 'Send a test')
  await press(page, 'Sending…')
  held.resolve(null)
  await page.getByText('The test was delivered.').waitFor()
  expect([(await ada.client.webhooks.list().all()).length, receiver.requests.length]).toEqual([1, 1])
})
