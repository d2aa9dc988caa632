import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openClub, RUDE, SMALL_PHONE } from './club-support.ts'
import { action, button, holdRequests, loseAnswers, shows } from './match-support.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

const MINUTE = 60_000

test('an open screen shows the pause, no clock runs down under it, and changing screens asks nothing', async () => {
  const { server, admin, ada, match } = await openClub()
  const page = await visit(server, '/icon.svg', { token: ada.token, viewport: SMALL_PHONE })
  await page.clock.install()
  let looks = 0
  page.on('request', (request) => request.url().endsWith('/v1/server') && looks++)
  await page.goto(`/m/${match.id}`, { waitUntil: 'networkidle' })
  await shows(page, '4 minutes left')
  await admin.pause('Shut for <b>New Year</b>')
  await page.clock.fastForward(MINUTE)
  await shows(page, 'All clocks are stopped. You can still play. Shut for <b>New Year</b>')
  await shows(page, 'clock stopped')
  expect(await page.getByText('This turn is due').count()).toBe(0)
  await checkScreen(page, 'paused')
  const { y, height } = await action(page, 'end').boundingBox()
  expect(y + height).toBeLessThanOrEqual(SMALL_PHONE.height)
  const before = looks
  await page.getByRole('link', { name: 'New', exact: true }).click()
  await shows(page, 'Set the table')
  await shows(page, 'All clocks are stopped.')
  await page.goBack()
  await shows(page, 'clock stopped')
  expect(looks).toBe(before)
  await page.getByRole('link', { name: /^Games/ }).click()
  await shows(page, 'Your move · clock stopped')

  // From here the tab is idle. It hears of the end of a pause, and of another once its deadline has passed.
  await admin.resume()
  await page.clock.fastForward(2.5 * MINUTE)
  await shows(page, /Your move · .* left/)
  await admin.pause('Shut again')
  await page.clock.fastForward(10 * MINUTE)
  await shows(page, 'Shut again')
})

test('a player reports from wherever they can block, and a lost answer makes one report', async () => {
  const { server, admin, ada, rude, match } = await openClub()
  const page = await visit(server, `/m/${match.id}`, { token: ada.token, viewport: SMALL_PHONE })
  async function report(reason, screen) {
    await button(page, `Report ${RUDE}`).dblclick()
    await page.getByLabel(`What has ${RUDE} done?`).fill(reason)
    if (screen) await checkScreen(page, screen)
    await button(page, 'Send report').dblclick()
  }
  const sent = () => shows(page, 'Your report is sent.')
  await page.getByText('Block or report a player').click()
  await loseAnswers(page, '**/v1/reports')
  await report('In the chat', 'report-chat')
  await shows(page, 'The server cannot be reached.')
  await page.unrouteAll()
  await button(page, 'Send report').click()
  await sent()

  const invitation = await rude.client.matches.create({ game: 'royal-towers', players: [ada.id] })
  await page.goto(`/m/${invitation.id}`)
  await report('By invitation', 'report-invitation')
  await sent()
  await page.goto(`/p/${rude.id}`)
  await report('On their page', 'report-player')
  await sent()
  await ada.client.people.block(rude.id)
  await page.goto('/settings')
  await report('In Settings')
  await sent()
  expect((await admin.reports().all()).reverse()).toMatchObject([
    { reason: 'In the chat', player: rude.id, match: match.id, messages: [{ text: '<b>You play like a turnip</b>' }] },
    { reason: 'By invitation', match: invitation.id },
    { reason: 'On their page', match: null },
    { reason: 'In Settings', match: null },
  ])
})

test('a suspended player is told so at their first refusal, and can still resign, download and sign out', async () => {
  const { server, admin, ada, match } = await openClub()
  const page = await visit(server, `/m/${match.id}`, { token: ada.token, viewport: SMALL_PHONE })
  await action(page, 'end').waitFor()
  await admin.updatePlayer(ada.id, { suspended: true })
  await action(page, 'end').click({ delay: 700 })
  await shows(page, 'That was not played.')
  await shows(page, 'Whoever runs this server has suspended your account.')
  await checkScreen(page, 'suspended')
  await page.reload()
  await shows(page, 'Whoever runs this server has suspended your account.')
  page.on('dialog', (dialog) => dialog.accept())
  await page.getByText('Your seat').click()
  await button(page, 'Resign').click()
  await shows(page, 'by resignation')

  await page.getByRole('complementary').getByRole('link', { name: 'Settings' }).click()
  await button(page, 'Download my data').waitFor()
  await page.context().setOffline(true)
  await button(page, 'Download my data').click()
  await shows(page, 'The server cannot be reached.')
  await page.context().setOffline(false)
  const release = await holdRequests(page, `**/v1/matches/${match.id}/events*`)
  const downloads = []
  page.on('download', (download) => downloads.push(download))
  await button(page, 'Download my data').dblclick()
  await shows(page, 'Reading your matches: 0 of 1.')
  await checkScreen(page, 'download')
  release('continue')
  await shows(page, 'among your downloads')
  await expect.poll(() => downloads.length).toBe(1)
  expect(JSON.parse(readFileSync(await downloads[0].path(), 'utf8'))).toMatchObject({
    player: { name: 'Ada', suspended: true },
    matches: [{ match: { id: match.id }, chat: [{ data: { text: '<b>You play like a turnip</b>' } }] }],
  })
  await button(page, 'Sign out').click()
  await page.getByRole('navigation').getByRole('link', { name: 'Sign in' }).waitFor()
  expect(await page.getByText('has suspended your account').count()).toBe(0)
})

test('a bot account is offered as an opponent and marked as one, and a reserved name is explained', async () => {
  const { server, ada } = await openClub()
  const robot = await newPlayer(server, 'Marvin')
  await robot.client.updateMe({ bot: true })
  await expect.poll(() => ada.client.people.bots().all()).toHaveLength(1)
  const page = await visit(server, `/p/${robot.id}`, { token: ada.token, viewport: SMALL_PHONE })
  await shows(page, 'This is a bot account')
  await page.getByRole('link', { name: 'New', exact: true }).click()
  await page.getByLabel('Opponent').selectOption({ label: 'Marvin (bot account)' })
  await button(page, 'Create match').click()
  await shows(page, 'Marvin invited, a bot account')
  await robot.client.matches.join(new URL(page.url()).pathname.split('/')[2])
  await page.getByRole('list', { name: 'Players' }).getByText('bot', { exact: true }).waitFor()
  await checkScreen(page, 'bot-seat')

  const newcomer = await visit(server, '/new')
  await newcomer.getByLabel('Your name').fill('expert  BOT')
  await button(newcomer, 'Create match').click()
  await shows(newcomer, 'Name: Reads as “Expert bot”, which Postcard uses itself. Choose another.')
})
