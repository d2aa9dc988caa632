import { expect, test } from 'vitest'
import { mailboxAt, matchBetween, newRelay, playerWithMail, serveWithMail } from '../e2e/support/mail.ts'
import { serve } from '../e2e/support/server.ts'
import { loseAnswers } from './match-support.ts'
import { answering } from './sign-in-support.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

const panel = (page) => page.getByRole('region', { name: 'Mail', exact: true })
const press = (place, name) => place.getByRole('button', { name, exact: true }).click()
const heading = (page, name) => page.getByRole('heading', { name }).waitFor()
const pathOf = (link) => link.replace('https://postcard.test', '')
const newServer = async () => serveWithMail(await newRelay())

test('an address is given in Settings, confirmed on another device, and set to play by mail', async () => {
  const server = await newServer()
  const [ada, mailbox] = [await newPlayer(server, 'Ada'), mailboxAt(server.relay, 'ada@example.org')]
  const page = await visit(server, '/settings', { token: ada.token, timezoneId: 'Europe/Paris' })
  await panel(page).getByLabel('Mail address').fill('ada@example')
  await press(panel(page), 'Send a link to confirm it')
  await panel(page).getByText('Must be one mail address').waitFor()
  await panel(page).getByLabel('Mail address').fill(mailbox.address)
  await panel(page).getByRole('button', { name: 'Send a link to confirm it' }).dblclick()
  await panel(page).getByText('Not confirmed').waitFor()
  await checkScreen(page, 'mail-unconfirmed')

  const other = await visit(server, pathOf((await mailbox.next()).link))
  await other.getByText('ada@example.org was given for the player Ada.').waitFor()
  await checkScreen(other, 'mail-confirm')
  expect((await ada.client.mail.address()).confirmed).toBe(false)
  await press(other, 'Confirm this address')
  await heading(other, 'Your address is confirmed')
  const usedLink = other.url()
  await other.getByRole('link', { name: 'Sign in on this device' }).click()
  await other.getByLabel('Sign-in code').fill((await ada.client.signIn.createCode()).code)
  await press(other, 'Sign in')
  await heading(other, 'Settings')
  await other.goto(usedLink)
  await heading(other, 'This link no longer works')

  await panel(page).getByLabel('Play by mail').check()
  await panel(page).getByLabel('Send me mail').selectOption('digest')
  await panel(page).getByText('You cannot play from the daily mail.').waitFor()
  await press(panel(page), 'Save mail settings')
  await expect
    .poll(() => ada.client.notifications.get())
    .toMatchObject({ mail: 'digest', playByMail: true, timeZone: 'Europe/Paris' })
  expect(await page.getByLabel('Time zone').inputValue()).toBe('Europe/Paris')
  await checkScreen(page, 'mail-settings')

  // The page has not heard that she has unsubscribed.
  await page.getByText('Saved.').waitFor()
  await ada.client.notifications.update({ mail: 'off' })
  await panel(page).getByLabel('Play by mail').uncheck()
  await press(panel(page), 'Save mail settings')
  await panel(page).getByText('This does nothing while you are sent no mail.').waitFor()
  expect(await ada.client.notifications.get()).toMatchObject({ mail: 'off', playByMail: false })
})

test('an address whose answers are lost is seen to be given, and then to be confirmed', async () => {
  const server = await newServer()
  const [ada, mailbox] = [await newPlayer(server, 'Ada'), mailboxAt(server.relay, 'ada@example.org')]
  const page = await visit(server, '/settings', ada)
  await panel(page).getByLabel('Mail address').fill(mailbox.address)
  await loseAnswers(page, '**/me/email', { times: 1 })
  await press(panel(page), 'Send a link to confirm it')
  await panel(page).getByText('Not confirmed').waitFor()

  await page.goto(pathOf((await mailbox.next()).link))
  await page.route('**/email/confirm', (route) => route.abort(), { times: 1 })
  await press(page, 'Confirm this address')
  await page.getByText('The server cannot be reached.').waitFor()
  await loseAnswers(page, '**/email/confirm')
  await press(page, 'Confirm this address')
  await heading(page, 'Your address is confirmed')
})

test('an address is tested, changed back and removed', async () => {
  const server = await newServer()
  const ada = await playerWithMail(server, 'Ada')
  const page = await visit(server, '/settings', { token: ada.token })
  server.relay.refusals.set(ada.mailbox.address, 550)
  await press(panel(page), 'Send a test')
  await page.getByText('The test was not sent. The mail relay answered 550 to the address.').waitFor()
  await panel(page).getByText('Failing', { exact: true }).waitFor()
  server.relay.refusals.clear()
  await press(panel(page), 'Send a test')
  expect((await ada.mailbox.next()).subject).toBe('A test from Postcard')
  await panel(page).getByText('Failing', { exact: true }).waitFor({ state: 'detached' })

  const refused = `${'lovelace'.repeat(8)}@example.org`
  server.relay.refusals.set(refused, 550)
  await press(panel(page), 'Change')
  await panel(page).getByLabel('New mail address').fill(refused)
  await press(panel(page), 'Send a link to confirm it')
  await panel(page).getByText('The link could not be sent.').waitFor()
  await checkScreen(page, 'mail-changing')
  await press(panel(page), 'Cancel')
  await panel(page).getByText('Not confirmed').waitFor({ state: 'detached' })
  expect(await ada.client.mail.address()).toMatchObject({ address: ada.mailbox.address, replacement: null })

  page.once('dialog', (dialog) => dialog.accept())
  await press(panel(page), 'Remove')
  await panel(page).getByLabel('Mail address').waitFor()
  await expect(ada.client.mail.address()).rejects.toMatchObject({ code: 'not-found' })

  server.relay.refusals.set('nobody@example.org', 550)
  await panel(page).getByLabel('Mail address').fill('nobody@example.org')
  await press(panel(page), 'Send a link to confirm it')
  await panel(page).getByText('The link could not be sent.').waitFor()
  expect(await panel(page).getByText('is being mailed').count()).toBe(0)
})

test('the home page counts mail as a way of being told, until it fails or is unsubscribed', async () => {
  const server = await newServer()
  const [ada, bo] = [await playerWithMail(server, 'Ada'), await playerWithMail(server, 'Bo')]
  const settings = { game: 'kings-corners', practice: { firstSeat: 0 } }
  await matchBetween(ada, bo, settings)
  const { headers } = await ada.mailbox.next()
  const page = await visit(server, '/settings', { token: ada.token })
  await page.goto('/', { waitUntil: 'networkidle' })
  await page.getByText('Kings Corners').first().waitFor()
  expect(await page.getByRole('region', { name: 'Notifications' }).count()).toBe(0)

  // A turn's mail waits while the table is open.
  await page.goto('about:blank')
  server.relay.refusals.set(ada.mailbox.address, 550)
  await matchBetween(ada, bo, settings)
  await expect.poll(async () => (await ada.client.mail.address()).failingSince, { timeout: 20_000 }).not.toBeNull()
  await page.goto('/')
  await page.getByText('Your notifications are not getting through.').waitFor()
  await page.goto('/settings')
  await panel(page).getByText('Failing since').waitFor()
  const colourOf = (badge) =>
    page.getByText(badge, { exact: true }).evaluate((it) => getComputedStyle(it).backgroundColor)
  expect(await colourOf('Failing')).not.toBe(await colourOf('this device'))
  await checkScreen(page, 'mail-failing')
  expect(await answering(page, 'dismiss', () => press(page, 'Sign out'))).toMatch(
    /^Sign out\? Mail to ada@example.org is failing, so it cannot sign you in. This device is your last way in/,
  )

  const redirect = await fetch(server.url + pathOf(headers['list-unsubscribe'].slice(1, -1)), { redirect: 'manual' })
  await page.goto(pathOf(redirect.headers.get('location')))
  await heading(page, 'Stop these mails?')
  await press(page, 'Unsubscribe')
  await heading(page, 'You are unsubscribed')
  await checkScreen(page, 'mail-unsubscribed')
  await page.goto('/')
  await page.getByText('Nothing tells you when it is your turn.').waitFor()
})

test('a player signs in by mail, and is told on signing out that mail can bring them back', async () => {
  const server = await newServer()
  const ada = await playerWithMail(server, 'Ada')
  const page = await visit(server, '/sign-in')
  await page.getByLabel('Mail address').fill(' Ada@Example.org')
  await press(page, 'Mail me a code')
  await page.getByText('look for a mail from the last hour').waitFor()
  await checkScreen(page, 'mail-sign-in')
  await page.goto(pathOf((await ada.mailbox.next()).link))
  await press(page, 'Sign in')
  await page.getByText('You are signed in as Ada.').waitFor()

  await page.goto('/settings')
  expect(await answering(page, 'dismiss', () => press(page, 'Sign out'))).toContain(
    'a code mailed to ada@example.org, if its mail still reaches you',
  )
})

test('a server that sends no mail offers none', async () => {
  const server = await serve()
  const page = await visit(server, '/', await newPlayer(server, 'Ada'))
  for (const path of ['/settings', '/sign-in']) {
    await page.goto(path, { waitUntil: 'networkidle' })
    await page.getByRole('heading', { level: 1 }).waitFor()
    expect(await page.getByLabel('Mail address').count()).toBe(0)
  }
})
