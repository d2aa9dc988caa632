import { expect, test } from 'vitest'
import { serve } from '../e2e/support/server.ts'
import { button, holdRequests, loseAnswers, shows } from './match-support.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

const link = (page, name) => page.getByRole('link', { name })
const invitations = async ({ client }) => (await client.inbox().all()).filter(({ needs }) => needs === 'accept')

async function people(...names) {
  const server = await serve({ flags: ['--no-rate-limits'] })
  return [server, ...(await Promise.all(names.map((name) => newPlayer(server, name))))]
}

const challenge = (from, to, settings = {}) =>
  from.client.matches.create({ game: 'royal-towers', players: [to.id], ...settings })

async function beat(winner, loser) {
  const { id } = await challenge(winner, loser)
  await loser.client.matches.join(id)
  await loser.client.matches.resign(id)
  return id
}

async function matchOn(page, { client }) {
  await page.waitForURL(/\/m\//)
  return client.matches.get(new URL(page.url()).pathname.slice(3))
}

test('two taps challenge someone whom you have played, once, and they accept from their inbox', async () => {
  const [server, ada, bo, cy] = await people('Ada', '<b>Bo</b>', 'C'.repeat(40))
  await beat(cy, ada)
  await beat(ada, bo)
  const page = await visit(server, '/', ada)
  await shows(page, 'You won 1, lost 0')
  await beat(ada, bo)
  await shows(page, 'You won 2, lost 0')
  await checkScreen(page, 'people-home')
  await link(page, '<b>Bo</b> You won 2').click()
  await shows(page, 'Against them, you won 2, lost 0.')
  await checkScreen(page, 'people-player')
  await loseAnswers(page, '**/v1/matches', { times: 1 })
  await page.getByRole('button', { name: 'Play Kings Corners' }).dblclick()
  const { id, seats } = await matchOn(page, ada)
  expect(seats[1]).toMatchObject({ kind: 'reserved', player: bo.id })
  await button(page, 'Cancel the match').waitFor()
  await checkScreen(page, 'people-host')

  const guest = await visit(server, '/', bo)
  await link(guest, 'Ada invites you.').click()
  await button(guest, 'Accept').waitFor()
  await checkScreen(guest, 'people-invited')
  expect(await invitations(bo)).toMatchObject([{ id }])
  await button(guest, 'Accept').click()
  await page.locator('[data-spot="N"]').waitFor()
  expect((await ada.client.matches.get(id)).fairness.entropy).toEqual([expect.any(String), expect.any(String)])
})

test('a newcomer challenges a player from the link to their page, and is told that they declined', async () => {
  const [server, ada] = await people('Ada')
  const own = await visit(server, '/', ada)
  await link(own, 'your own page').click()
  const address = await own.getByLabel('Anyone with this link').inputValue()
  const page = await visit(server, address)
  await page.getByLabel('Your name').fill('Bo')
  await page.keyboard.press('Enter')
  await checkScreen(page, 'people-newcomer')
  await page.getByRole('button', { name: 'Play Royal Towers' }).click()
  await button(page, 'Cancel the match').waitFor()

  await link(own, 'Games').click()
  await link(own, 'Bo invites you.').click()
  await button(own, 'Decline').click()
  await shows(own, 'No post yet')
  await shows(page, 'Ada declined, so the match was cancelled.')
  await link(page, 'Challenge them again').click()
  await shows(page, 'You have not played them yet.')
  await page.goto(address.slice(0, -2))
  await shows(page, 'There is no such player')
})

test('the new match form seats the player whose page it came from, with past opponents and bots', async () => {
  const [server, ada, bo, cy] = await people('Ada', 'Bo', 'Cy')
  await beat(ada, cy)
  await expect.poll(() => ada.client.people.opponents().all()).toHaveLength(1)
  const page = await visit(server, `/p/${bo.id}`, ada)
  await link(page, 'More choices').click()
  await page.getByLabel('Seats').selectOption('4 players')
  await page.getByLabel('Opponent 2').selectOption('Bot: random')
  await page.getByLabel('Opponent 3').selectOption('Cy (you won 1, lost 0)')
  await button(page, 'Create match').click()
  expect((await matchOn(page, ada)).seats.map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Cy', 'Random bot'])
})

test('a sender is blocked from their invitation and unblocked in Settings, where invitations can be turned off', async () => {
  const [server, ada, bo] = await people('Ada', 'Bo')
  const { id } = await challenge(bo, ada)
  const page = await visit(server, `/m/${id}`, ada)
  await button(page, 'Decline and block').click()
  await shows(page, 'You have blocked Bo.')
  const sender = await visit(server, `/p/${ada.id}`, bo)
  await sender.getByRole('button', { name: 'Play Royal Towers' }).click()
  await shows(sender, 'Ada is not taking invitations.')

  await link(page, 'Settings').click()
  await button(page, 'Unblock Bo').waitFor()
  await checkScreen(page, 'people-settings')
  await button(page, 'Unblock Bo').click()
  await button(page, 'Unblock Bo').waitFor({ state: 'detached' })
  await challenge(bo, ada)
  await page.getByLabel('Take invitations').uncheck()
  await expect.poll(async () => (await ada.client.me()).invitations).toBe('nobody')
  await sender.reload()
  await shows(sender, 'They are not taking invitations.')
  await button(sender, 'Block').click()
  await button(sender, 'Unblock').waitFor()
  expect(await bo.client.people.blocks().all()).toMatchObject([{ player: ada.id }])
})

test('the link for watchers offers no seat, and shows the table once play begins', async () => {
  const [server, ada] = await people('Ada')
  const { id } = await ada.client.matches.create({ game: 'kings-corners' })
  const host = await visit(server, `/m/${id}`, ada)
  await host.getByText('Let others watch').click()
  const watcher = await visit(server, await host.getByLabel('Link for watchers').inputValue())
  await shows(watcher, 'This link is for watching.')
  expect(await button(watcher, 'Take a seat').count()).toBe(0)
  await button(host, 'Start now, with bots in the open seats').click()
  await watcher.locator('[data-spot="N"]').waitFor()
})

test('the host frees a seat, whose player is told, gets a new invite link, and cancels the match', async () => {
  const [server, ada, bo] = await people('Ada', 'Bo')
  const { id, invite } = await ada.client.matches.create({ game: 'kings-corners', seats: 3 })
  await bo.client.matches.join(id, { invite: invite.code })
  const [host, guest] = [await visit(server, `/m/${id}`, ada), await visit(server, invite.url, bo)]
  await button(guest, 'Leave the match').waitFor()
  expect(await guest.getByRole('button', { name: /Free seat|Cancel the match/ }).count()).toBe(0)
  host.on('dialog', (dialog) => dialog.accept())
  await loseAnswers(host, '**/seats/1')
  await button(host, 'Free seat of Bo').click()
  await shows(host, 'The seat is open, and the invite link is new.')
  await shows(guest, 'Your seat was freed')
  const fresh = (await ada.client.matches.get(id)).invite.url
  expect(fresh).not.toBe(invite.url)
  await expect
    .poll(async () => [await host.getByLabel('Send this invite link').inputValue(), host.url()])
    .toEqual([fresh, fresh])
  await button(host, 'Cancel the match').click()
  await shows(host, 'The match was cancelled by its host.')
})

test('an organiser starts the match from its page, and seat 0 cannot', async () => {
  const [server, club, ada, bo] = await people('Club', 'Ada', 'Bo')
  const settings = { game: 'kings-corners', organise: true, autoStart: false, players: [ada.id, bo.id] } as const
  const { id } = await club.client.matches.create(settings)
  await bo.client.matches.join(id)
  const [organiser, first] = [await visit(server, `/m/${id}`, club), await visit(server, `/m/${id}`, ada)]
  await shows(first, 'Club invites you to Kings Corners')
  await button(first, 'Accept').click()
  await shows(first, 'Organised by Club.')
  expect(await button(first, 'Start the match').count()).toBe(0)
  await button(organiser, 'Start the match').click()
  await first.locator('[data-spot="N"]').waitFor()
  await shows(organiser, 'You organise this match')
})

test('an organiser’s matches are listed to their end, and only when they are asked for', async () => {
  const [server, club, ada, bo] = await people('Club', 'Ada', 'Bo')
  async function organise(title, ...joiners) {
    const settings = { game: 'royal-towers', organise: true, autoStart: false, players: [ada.id, bo.id] } as const
    const { id } = await club.client.matches.create({ ...settings, title })
    for (const { client } of joiners) await client.matches.join(id)
    return id
  }
  const [over, playing] = [await organise('Over', ada, bo), await organise('Playing', ada, bo)]
  for (const id of [over, playing]) await club.client.matches.start(id)
  await bo.client.matches.resign(over)
  await bo.client.matches.leave(await organise('Declined', ada))
  for (let round = 2; round <= 18; round++) await organise(`Round ${round}`, ada)
  await organise('<b>Full</b>', ada, bo)
  await expect.poll(() => club.client.organised().all()).toHaveLength(21)

  const page = await visit(server, '/', club)
  await shows(page, 'No post yet')
  const fetched = await page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
  expect(fetched.join()).not.toContain('organised')
  await link(page, 'Matches that you organise').click()
  await link(page, /^Round 18 .* Waiting for Bo\./).waitFor()
  await link(page, /^Declined .* Bo declined their seat\. Waiting for 1 player\./).waitFor()
  await link(page, /^Playing .* to move · 2 days 23 hours left/).waitFor()
  await button(page, 'Show more matches').click()
  await link(page, /^Over .* Ada won by resignation\./).waitFor()
  await checkScreen(page, 'people-organised')
  await link(page, /^<b>Full<\/b> .* Start when you like/).click()
  await button(page, 'Start the match').waitFor()
  await shows(await visit(server, '/organised', ada), 'None yet.')
})

test('a challenge whose answers are all lost is made once, though it is sent again', async () => {
  const [server, ada, bo] = await people('Ada', 'Bo')
  const page = await visit(server, `/p/${bo.id}`, ada)
  await loseAnswers(page, '**/v1/matches')
  await page.getByRole('button', { name: 'Play Royal Towers' }).click()
  await shows(page, 'The server cannot be reached.')
  await page.unrouteAll()
  await page.getByRole('button', { name: 'Play Royal Towers' }).click()
  const { id } = await matchOn(page, ada)
  expect(await invitations(bo)).toMatchObject([{ id }])
})

test('a slow answer shows on its button, leaves alone whoever has moved on, and tells them if it fails', async () => {
  const [server, ada, bo] = await people('Ada', 'Bo')
  const [declined, accepted] = [await challenge(bo, ada), await challenge(bo, ada)]
  const page = await visit(server, '/', ada)
  for (const [{ id }, answer, route, end, news] of [
    [declined, 'Decline', 'leave', 'continue', 'You have declined.'],
    [accepted, 'Accept', 'join', 'abort', 'The server cannot be reached.'],
  ]) {
    await page.goto(`/m/${id}`)
    const release = await holdRequests(page, `**/${route}`)
    await button(page, answer).click()
    expect(await page.locator('[aria-busy="true"]').allTextContents()).toEqual([answer])
    await link(page, 'New').click()
    release(end)
    await shows(page, news)
    expect(page.url()).toBe(`${server.url}/new`)
  }
})

test('a rematch is declined, the offerer is told by whom, and either of them can ask again', async () => {
  const [server, ada, bo] = await people('Ada', 'Bo')
  const id = await beat(ada, bo)
  const [offerer, other] = [await visit(server, `/m/${id}`, ada), await visit(server, `/m/${id}`, bo)]
  const secondDevice = await visit(server, `/m/${id}`, ada)
  await button(offerer, 'Rematch').click()
  await shows(other, 'Ada wants a rematch.')
  await button(secondDevice, 'Go to the rematch').waitFor()
  await checkScreen(other, 'people-rematch')
  await button(other, 'Decline').click()
  await shows(offerer, 'Bo declined, so the match was cancelled.')
  await shows(secondDevice, 'Bo declined the rematch.')
  await button(other, 'Offer another rematch').waitFor()

  await button(offerer, 'Offer another rematch').click()
  await shows(other, 'Ada wants a rematch.')
  await button(other, 'Decline').click()
  await button(other, 'Offer another rematch').click()
  await button(secondDevice, 'Join the rematch').click()
  await expect.poll(async () => (await matchOn(other, bo)).status).toBe('active')
  expect(await matchOn(other, bo)).toMatchObject({ rematchOf: id, host: 1 })
})
