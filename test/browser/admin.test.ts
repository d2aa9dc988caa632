import { expect, test } from 'vitest'
import { openClub, RUDE, SECRET, SMALL_PHONE } from './club-support.ts'
import { button, holdRequests, loseAnswers, shows } from './match-support.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

const region = (page, name) => page.getByRole('region', { name, exact: true })
const stored = (page, area) => page.evaluate(`JSON.stringify(${area})`)

test('the secret is typed or taken from the address, stays in its tab, and a wrong one signs no player out', async () => {
  const { server, ada } = await openClub()
  const page = await visit(server, '/admin#wrong%', { token: ada.token, viewport: SMALL_PHONE })
  await shows(page, 'That is not this server’s operator’s secret.')
  await checkScreen(page, 'admin-locked')
  expect(await stored(page, 'localStorage')).toContain(ada.token)
  expect(await stored(page, 'sessionStorage')).not.toContain('wrong')
  for (const typed of ['пароль', ` ${SECRET} `]) {
    await page.getByLabel('The operator’s secret').fill(typed)
    await button(page, 'Open').click()
  }
  await region(page, 'Counts').waitFor()
  await page.reload()
  await region(page, 'Counts').waitFor()
  expect(await stored(page, 'localStorage')).not.toContain(SECRET)
  await button(page, 'Forget the secret').click()
  expect(await stored(page, 'sessionStorage')).not.toContain(SECRET)

  await page.goto(`/admin#${encodeURIComponent(SECRET)}`)
  await region(page, 'Counts').waitFor()
  expect(page.url()).toBe(`${server.url}/admin`)
  const otherTab = await page.context().newPage()
  await otherTab.goto('/admin')
  await otherTab.getByLabel('The operator’s secret').waitFor()
})

test('an operator who is no player does every chore, once each, over a poor connection', async () => {
  const { server, admin, ada, rude, match } = await openClub()
  await ada.client.people.report({ player: rude.id, match: match.id, reason: '<i>Rude</i>\nall evening' })
  for (let number = 1; number <= 20; number++) await newPlayer(server, `Zoë ${number}`)
  await expect.poll(async () => (await admin.stats()).players).toBe(22)
  const page = await visit(server, `/admin#${encodeURIComponent(SECRET)}`, { viewport: SMALL_PHONE })
  const [reports, members] = [region(page, 'Reports'), region(page, 'Members')]
  await shows(reports, '<b>You play like a turnip</b>')
  expect(await reports.innerText()).toContain('<i>Rude</i>\nall evening')
  expect(await region(page, 'Counts').innerText()).toMatch(/Members\s+22[\s\S]*Open reports\s+1/)

  await reports.getByText('Suspend or rename them').click()
  const questions = []
  for (const answer of ['dismiss', 'accept']) {
    expect((await admin.player(rude.id)).suspended).toBe(false)
    page.once('dialog', (dialog) => questions.push(dialog.message()) && dialog[answer]())
    await button(reports, 'Suspend').click()
  }
  await button(reports, 'Lift the suspension').waitFor()
  expect(questions[1]).toContain(`Suspend ${RUDE}?`)
  expect((await admin.player(rude.id)).suspended).toBe(true)
  await checkScreen(page, 'admin-report')
  await button(reports, 'Lift the suspension').dblclick()
  await button(reports, 'Suspend').waitFor()
  await loseAnswers(page, '**/v1/admin/reports/*', { times: 1 })
  await button(reports, 'Close report').dblclick()
  await shows(reports, 'No report is open.')

  const rows = () => expect.poll(() => members.getByRole('listitem').count(), { timeout: 15_000 })
  await rows().toBe(20)
  await button(members, 'Show more members').click()
  await rows().toBe(22)
  await page.context().setOffline(true)
  await members.getByLabel('Search').fill('ZOE 17')
  await shows(members, 'Could not fetch the members')
  await page.context().setOffline(false)
  await rows().toBe(1)
  await members.getByLabel('Search').fill(ada.id)
  await button(members, 'Manage Ada').dblclick()
  await members.getByLabel('Name', { exact: true }).fill('you')
  await button(members, 'Rename').click()
  await shows(members, 'Reads as “You”')
  await members.getByLabel('Name', { exact: true }).fill('Ada L')
  await button(members, 'Rename').click()
  await button(members, 'Hide Ada L').waitFor()
  const release = await holdRequests(page, `**/v1/admin/players/${ada.id}`)
  await button(members, 'Trust').dblclick()
  await members.locator('[aria-busy="true"]').waitFor()
  release('continue')
  await button(members, 'Stop trusting').waitFor()
  await button(members, 'Make a sign-in link').dblclick()
  const link = await members.getByLabel('Sign-in link').inputValue()

  await page.getByLabel('Message to all players').fill('Shut for <b>New Year</b>')
  await button(page, 'Stop the clocks').click()
  await shows(page, 'You can still play. Shut for <b>New Year</b>')
  await page.getByText('What has been done here').click()
  await shows(page, 'Trusted Ada L')
  await checkScreen(page, 'admin-member')
  await button(page, 'Start the clocks').click()
  await shows(page, 'Started the clocks')
  expect(await page.getByText('All clocks are stopped').count()).toBe(0)
  expect((await admin.log().all()).map(({ action }) => action).reverse()).toEqual(
    'suspended unsuspended report-closed renamed trusted sign-in-code-made paused resumed'.split(' '),
  )

  const phone = await visit(server, link)
  await button(phone, 'Sign in').click()
  await shows(phone, 'You are Ada L')
})
