import { expect, test } from 'vitest'
import { startReceiver } from '../e2e/support/receiver.ts'
import { action, button, shows } from './match-support.ts'
import { deliver, endTurn, noticesOf, setUp, TURN_ON, tapNotice } from './push-support.ts'
import { checkScreen } from './support.ts'

const ASK = 'No need to keep checking'
const UNTOLD = 'Nothing tells you when it is your turn.'
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1'

const panel = (page, name) => page.locator('.panel').filter({ has: page.getByRole('heading', { name, exact: true }) })
const thisDevice = (page) => panel(page, 'Notifications').getByRole('listitem').filter({ hasText: 'This device' })

async function turnOn(page) {
  await button(page, TURN_ON).click()
  await shows(page, 'This device will tell you')
}

test('the first move against a person asks once, and saying yes sets the time zone too', async () => {
  const { ada, newMatch, open, subscriptions } = await setUp()
  const page = await open(`/m/${await newMatch()}`, { timezoneId: 'Europe/Paris' })
  await action(page, 'end').waitFor()
  expect(await page.getByText(ASK).count()).toBe(0)
  await action(page, 'end').click()
  await shows(page, ASK)
  await checkScreen(page, 'push-ask')
  await button(page, TURN_ON).dblclick()
  await page.getByText(ASK).waitFor({ state: 'detached' })
  expect(await subscriptions()).toHaveLength(1)
  expect((await ada.client.notifications.get()).timeZone).toBe('Europe/Paris')
})

test('a match against a bot does not ask, and after “Not now” no match does', async () => {
  const { ada, newMatch, open, subscriptions } = await setUp()
  const solo = await ada.client.matches.create({ game: 'kings-corners', bots: ['random'], practice: { firstSeat: 0 } })
  const page = await open(`/m/${solo.id}`)
  await action(page, 'end').click()
  await shows(page, /Random bot (played|ended|moved)/)
  expect(await page.getByText(ASK).count()).toBe(0)

  const [first, second] = [await newMatch(), await newMatch()]
  for (const id of [first, second]) await endTurn(ada, id)
  await page.goto(`/m/${first}`)
  await button(page, 'Not now').click()
  await page.goto(`/m/${second}`)
  await shows(page, 'Bo’s turn')
  await checkScreen(page, 'push-not-now')
  expect([await page.getByText(ASK).count(), await subscriptions()]).toEqual([0, []])
})

test('a delivered push shows its notice, a newer one of that match replaces it, and a tap opens the match', async () => {
  const { ada, bo, devices, newMatch, open } = await setUp()
  const [first, second] = [await newMatch({ title: 'First' }), await newMatch({ title: 'Second' })]
  for (const id of [first, second]) await endTurn(ada, id)
  await expect.poll(async () => (await ada.client.inbox().all()).map(({ needs }) => needs)).toEqual([null, null])
  const page = await open('/settings')
  await turnOn(page)
  const turnIn = (title) => expect.stringMatching(new RegExp(`${title}.*: Your turn, due `))

  for (const id of [first, second]) {
    await endTurn(bo, id)
    await deliver(page, devices[0])
  }
  await expect.poll(() => noticesOf(page)).toEqual([turnIn('First'), turnIn('Second')])
  await expect.poll(() => page.evaluate('window.badge')).toBe(2)

  await bo.client.matches.say(first, '<b>Hurry</b> up')
  await deliver(page, devices[0])
  await expect.poll(() => noticesOf(page)).toEqual([expect.stringContaining('<b>Hurry</b> up'), turnIn('Second')])

  await tapNotice(page, first)
  await page.waitForURL(`/m/${first}`)
  await expect.poll(() => noticesOf(page)).toEqual([turnIn('Second')])
  await action(page, 'end').click()
  await expect.poll(() => page.evaluate('window.badge')).toBe(1)

  // Opening a match by any other way clears its notice too.
  await page.goto(`/m/${second}`)
  await expect.poll(() => noticesOf(page)).toEqual([])
})

test('Settings lists each device, tests it, says when it fails, and turns it off', async () => {
  const { ada, bo, devices, addDevice, newMatch, open, subscriptions } = await setUp()
  await ada.client.notifications.subscribe(addDevice().subscription)
  const page = await open('/settings')
  await turnOn(page)
  const own = devices[1]
  await button(thisDevice(page), 'Send a test').click()
  await deliver(page, own)
  await expect.poll(() => noticesOf(page)).toEqual([expect.stringMatching(/^Postcard: This is a test/)])
  expect(devices[0].pushes).toEqual([])

  own.status = 403
  await bo.client.matches.say(await newMatch(), 'Hello')
  await expect.poll(async () => (await subscriptions())[1].failingSince).not.toBeNull()
  await button(thisDevice(page), 'Send a test').click()
  await shows(thisDevice(page), 'The test did not arrive. The receiver answered 403.')
  await shows(thisDevice(page), 'Failing since')
  await checkScreen(page, 'push-settings')

  await button(thisDevice(page), 'Turn off').click()
  await button(page, TURN_ON).waitFor()
  expect(await subscriptions()).toHaveLength(1)
  await expect.poll(() => page.evaluate('localStorage.subscription')).toBeUndefined()
})

test('a device that was turned off from another can still be turned off here', async () => {
  const { ada, open, subscriptions } = await setUp()
  const page = await open('/settings')
  await turnOn(page)
  await thisDevice(page).waitFor()
  await page.waitForLoadState('networkidle')
  await ada.client.notifications.unsubscribe((await subscriptions())[0].id)
  await button(thisDevice(page), 'Turn off').click()
  await button(page, TURN_ON).waitFor()
})

test('a subscription that the browser has dropped is made again at the next visit, and signing out ends it and its notices', async () => {
  const { ada, devices, open, subscriptions } = await setUp()
  const page = await open('/settings')
  await turnOn(page)
  const [old] = await subscriptions()
  await page.evaluate("localStorage.removeItem('subscription')")
  await page.reload()
  await expect.poll(async () => (await subscriptions()).map(({ id }) => id === old.id)).toEqual([false])
  await ada.client.notifications.testPush((await subscriptions())[0].id)
  expect(devices.map(({ pushes }) => pushes.length)).toEqual([0, 1])

  await thisDevice(page).waitFor()
  await deliver(page, devices[1])
  await expect.poll(() => noticesOf(page)).toHaveLength(1)
  page.on('dialog', (dialog) => dialog.accept())
  await button(page, 'Sign out').click()
  await expect.poll(() => page.evaluate('localStorage.subscription')).toBeUndefined()
  expect(await noticesOf(page)).toEqual([])
})

test('quiet hours are saved in the device’s time zone, and can be ended', async () => {
  const { ada, open } = await setUp()
  const page = await open('/settings', { timezoneId: 'America/New_York' })
  const saved = () => ada.client.notifications.get()
  await page.getByLabel('during quiet hours').check()
  await page.getByLabel('From', { exact: true }).fill('23:30')
  await button(page, 'Save quiet hours').click()
  await expect.poll(saved).toMatchObject({ timeZone: 'America/New_York', quietHours: { from: '23:30', to: '08:00' } })
  await page.reload()
  await page.getByLabel('From', { exact: true }).waitFor()
  await checkScreen(page, 'quiet-hours')
  await page.getByLabel('during quiet hours').uncheck()
  await button(page, 'Save quiet hours').click()
  await expect.poll(saved).toMatchObject({ timeZone: 'America/New_York', quietHours: null })
})

test('the home page warns of a running clock that nothing tells of, until something does', async () => {
  const { ada, bo, devices, newMatch, open, subscriptions } = await setUp()
  await newMatch({ title: 'Unhurried', clock: { turnSeconds: null } })
  const page = await open('/')
  await shows(page, 'Unhurried')
  await checkScreen(page, 'home-no-clock')
  expect(await page.getByText(UNTOLD).count()).toBe(0)

  const covered = await newMatch()
  await shows(page, UNTOLD)
  await checkScreen(page, 'home-untold')
  // A seat's webhook tells of one match, and not of the next.
  await ada.client.webhooks.create({ url: (await startReceiver()).url, match: covered })
  await page.reload({ waitUntil: 'networkidle' })
  expect(await page.getByText(UNTOLD).count()).toBe(0)
  const bare = await newMatch()
  await shows(page, UNTOLD)
  await turnOn(page)
  await page.getByText(UNTOLD).waitFor({ state: 'detached' })

  devices[0].status = 503
  await bo.client.matches.say(bare, 'Hello')
  await expect.poll(async () => (await subscriptions())[0].failingSince).not.toBeNull()
  await page.reload()
  await shows(page, 'Your notifications are not getting through.')
})

test('a browser that blocks notifications is told where to allow them', async () => {
  const { open } = await setUp()
  const page = await open('/settings', { permissions: [] })
  await shows(page, 'Notifications are blocked for this site.')
  expect(await button(page, TURN_ON).count()).toBe(0)
})

test('an iPhone is shown the way to the Home Screen, where a code signs it in and push can be turned on', async () => {
  const { ada, newMatch, open, subscriptions } = await setUp()
  const id = await newMatch()
  await endTurn(ada, id)
  const safari = await open(`/m/${id}`, { userAgent: IPHONE })
  await button(safari, TURN_ON).click()
  await shows(safari, 'Add to Home Screen')
  await button(safari, 'Get a sign-in code').click()
  const code = await safari.getByLabel('Your code').inputValue()
  await checkScreen(safari, 'push-iphone')

  const app = await open('/', { userAgent: IPHONE, token: null })
  await app.addInitScript('navigator.standalone = true')
  await app.reload()
  await app.getByRole('link', { name: 'Sign in' }).first().click()
  await app.getByLabel('Sign-in code').fill(code)
  await button(app, 'Sign in').click()
  await shows(app, UNTOLD)
  await turnOn(app)
  expect(await subscriptions()).toHaveLength(1)
})

test('Chromium finds the app fit to install, and its service worker answers no request', async () => {
  const { open } = await setUp()
  const page = await open('/')
  await page.waitForFunction(() => navigator.serviceWorker.controller)
  const session = await page.context().newCDPSession(page)
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors')
  // Every test's browser is a private one, which installs nothing.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
  const { errors, data } = await session.send('Page.getAppManifest')
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone'])
  for (const { src, type } of JSON.parse(data).icons)
    expect((await page.request.get(src)).headers()['content-type']).toBe(type)

  const fromWorker = []
  page.on('response', (response) => fromWorker.push(response.fromServiceWorker()))
  await page.reload()
  expect(new Set(fromWorker)).toEqual(new Set([false]))
})
