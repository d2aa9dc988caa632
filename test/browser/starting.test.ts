import { expect, test } from 'vitest'
import { serve } from '../e2e/support/server.ts'
import { newPlayer, PHONE, visit } from './support.ts'

const field = (page, label) => page.getByLabel(label, { exact: true })

test('a name that is typed on the first screen is kept, and Enter goes on to invite a friend', async () => {
  const page = await visit(await serve())
  await field(page, 'Your name').fill('Ada')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Create match' }).waitFor()
  expect(await field(page, 'Your name').inputValue()).toBe('Ada')
})

test('a quick match has its player’s entropy in the shuffle', async () => {
  const server = await serve()
  const ada = await newPlayer(server, 'Ada')
  const page = await visit(server, '/', ada)
  await page.getByRole('button', { name: /^Play Royal Towers/ }).dblclick()
  await page.waitForURL(/\/m\//)
  const { fairness } = await ada.client.matches.get(page.url().split('/').at(-1))
  expect(fairness.entropy).toEqual([expect.stringMatching(/^\w{32}$/), ''])
  await expect.poll(() => ada.client.inbox().all()).toHaveLength(1)
})

test('a form names a wrong field as the form does', async () => {
  const server = await serve()
  const page = await visit(server, '/new', await newPlayer(server, 'Ada'))
  await field(page, 'Seats').selectOption('6 players')
  await page.getByText('House rules').click()
  await field(page, 'Cards in a hand').fill('9')
  await page.getByRole('button', { name: 'Create match' }).click()
  expect(await page.getByRole('alert').textContent()).toBe(
    'Cards in a hand: One pack deals 6 seats at most 8 cards each, not 9.',
  )
})

test('signing in leads back to where you were going, invite code and all', async () => {
  const server = await serve()
  const [ada, bo] = [await newPlayer(server, 'Ada'), await newPlayer(server, 'Bo')]
  const { invite } = await bo.client.matches.create({ game: 'royal-towers' })
  const page = await visit(server, invite.url)
  await page.getByRole('navigation').getByRole('link', { name: 'Sign in' }).click()
  const tab = await page.context().newPage()
  await tab.goto((await ada.client.signIn.createCode()).url)
  await tab.getByRole('button', { name: 'Sign in' }).click()
  await tab.waitForURL(invite.url)
  // The first tab loads itself again, as Ada.
  await page.getByRole('navigation').getByRole('link', { name: 'Settings' }).waitFor()
  expect(page.url()).toBe(invite.url)
})

test.each(['/', '/new', '/settings'])('with text at twice its size, %s does not scroll sideways', async (path) => {
  const server = await serve()
  const ada = await newPlayer(server, 'Ada')
  await ada.client.matches.create({ game: 'royal-towers', bots: ['random'], practice: { firstSeat: 0 } })
  const page = await visit(server, path, ada)
  await page.getByRole('link', { name: 'Games, 1 waiting' }).waitFor()
  await page.getByRole('main').getByRole('button').first().waitFor()
  await page.evaluate("document.documentElement.style.fontSize = '200%'")
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(PHONE.width)
})

test('an invite link has a preview with a picture, the same for every match', async () => {
  const server = await serve()
  const ada = await newPlayer(server, 'Ada')
  const { invite } = await ada.client.matches.create({ game: 'royal-towers', title: 'Secret' })
  const html = await (await fetch(invite.url)).text()
  expect(html).toBe(await (await fetch(`${server.url}/m/m_none`)).text())
  expect(html).toContain('property="og:title"')
  const picture = await fetch(/property="og:image" content="(.+?)"/.exec(html)[1])
  expect(picture.headers.get('content-type')).toBe('image/png')
  expect(Buffer.from(await picture.arrayBuffer()).toString('latin1', 1, 4)).toBe('PNG')
})
