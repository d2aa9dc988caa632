import { expect, test } from 'vitest'
import { RUDE } from './club-support.ts'
import { BANKED, checkLooks, expectTableToFit, gather, idIn, link, rowsOf } from './competing-support.ts'
import { button, holdRequests, loseAnswers, shows } from './match-support.ts'

const SLOWLY = { timeout: 25_000 }

async function dealt({ client }, id, round) {
  const pairings = () => client.tournaments.pairings(id, { round }).all()
  const isDealt = (all) => all.length > 0 && all.every(({ status }) => status !== 'waiting')
  await expect.poll(async () => isDealt(await pairings()), SLOWLY).toBe(true)
  return pairings()
}

test('a tournament is made on a phone, joined by a newcomer through its link, played and replayed', async () => {
  const { players, open } = await gather('Ada')
  const [ada] = players
  const page = await open(ada)
  await link(page, 'Organise a tournament').click()
  await page.getByLabel('Title').fill(RUDE)
  await checkLooks(page, 'new-tournament')
  await loseAnswers(page, '**/v1/tournaments', { times: 1 })
  await button(page, 'Create tournament').dblclick()
  await shows(page, 'You can start it once two have joined.')
  const id = idIn(page)
  expect(await ada.client.tournaments.mine().all()).toMatchObject([
    { id, title: RUDE, format: 'round-robin', clock: BANKED, options: { maxDeals: 1 }, joined: true },
  ])
  const invite = await page.getByLabel('Send this invite link').inputValue()
  await expect.poll(() => page.url()).toBe(invite)

  const guest = await open(null, `/t/${id}`)
  await shows(guest, 'This tournament cannot be shown')
  await guest.goto(invite)
  await guest.getByLabel('Your name').fill('Bo')
  await checkLooks(guest, 'tournament-invitation')
  const letGo = await holdRequests(guest, '**/join')
  await button(guest, 'Join the tournament').dblclick()
  await guest.locator('[aria-busy="true"]').waitFor()
  letGo('continue')
  await shows(guest, 'Your matches appear on the home page')

  await shows(page, '2 players')
  await checkLooks(page, 'tournament-waiting')
  await button(page, 'Start the tournament').click()
  await link(page, /^Play: /).click()
  await shows(page, 'Round 1 of the tournament')
  await expectTableToFit(page)
  await page.getByText('Your seat').click()
  await button(page, 'Resign').waitFor()
  await guest.goto('/')
  await shows(guest, 'Tournament, round 1: Kings Corners with Ada')
  await guest.getByRole('list', { name: 'Yours' }).getByText('Being played. You have joined.').waitFor()
  await checkLooks(guest, 'tournament-home')
  await guest.locator('.opener').click()
  await guest.getByText('Your seat').click()
  await button(guest, 'Resign').waitFor()
  for (const each of [page, guest])
    expect(await each.getByRole('button', { name: /^Autopilot|^Give more time/ }).count()).toBe(0)

  await button(guest, 'Resign').click()
  await page.getByRole('region', { name: 'The result' }).getByRole('link', { name: RUDE }).click()
  await shows(page, 'Ada won.')
  expect(await rowsOf(page)).toEqual(['1 Ada you 2 0 1', '2 Bo 0 0 1'])
  await checkLooks(page, 'tournament-over')
  await link(page, /^Replay: /).click()
  await page.getByLabel('Link to this position').waitFor()
})

test('a Swiss shows each round to a stranger with its link, outlasts a cut, and loses those who are withdrawn', async () => {
  const names = ['Ada', 'Christopher Wren-Montgomery', 'Cy', 'שלום עולם', 'Ed', 'Flo']
  const { players, open } = await gather(...names)
  const [ada, ...members] = players
  const [, cy, , ed] = members
  const settings = { game: 'royal-towers', title: 'Winter cup', format: 'swiss', rounds: 5, rated: true }
  const { id, invite } = await ada.client.tournaments.create(settings)
  for (const { client } of members) await client.tournaments.join(id, { invite: invite.code })
  await ada.client.tournaments.start(id)
  const first = (await dealt(ada, id, 1)).filter(({ match }) => match)

  const stranger = await open(null, `/t/${id}#${invite.code}`)
  await shows(stranger, 'There were too few players for 5 rounds.')
  await shows(stranger, 'has a bye')
  await link(stranger, /^Watch/)
    .first()
    .click()
  await stranger.getByRole('region', { name: 'The table' }).waitFor()
  await checkLooks(stranger, 'tournament-watching')
  await link(stranger, 'Winter cup').first().click()
  await shows(stranger, 'Round 1 of 3.')

  await stranger.context().setOffline(true)
  for (const { match, players } of first) await members.find(({ id }) => id === players[0]).client.matches.resign(match)
  await dealt(ada, id, 2)
  await stranger.getByText('Could not fetch the latest news').waitFor(SLOWLY)
  expect(await rowsOf(stranger)).toHaveLength(5)
  await stranger.context().setOffline(false)
  await shows(stranger, 'Pairings of round 2')
  await button(stranger, 'Round 1').click()
  await shows(stranger, 'Pairings of round 1')
  expect(await link(stranger, /^Replay/).count()).toBe(2)
  await checkLooks(stranger, 'swiss')
  await link(stranger, /^Replay/)
    .first()
    .click()
  await stranger.getByLabel('Link to this position').waitFor()

  const leaver = await open(ed, `/t/${id}`)
  await button(leaver, 'Leave the tournament').click()
  await shows(leaver, 'You have been withdrawn.')
  const organiser = await open(ada, `/t/${id}`)
  await organiser.getByText('Withdraw a player').click()
  await button(organiser, 'Withdraw Cy').click()
  await shows(organiser, 'Cy is withdrawn.')
  await checkLooks(organiser, 'swiss-organiser')
  const { standings } = await ada.client.tournaments.get(id)
  expect(standings.flatMap(({ player, withdrawn }) => (withdrawn ? player : [])).sort()).toEqual([cy.id, ed.id].sort())
})

test('a public Swiss with a start time is found at home, joined, left and cancelled', async () => {
  const { players, open } = await gather('Ada', 'Bo')
  const [ada, bo] = players
  const page = await open(ada, '/new/tournament')
  await page.getByLabel('Title').fill('Open cup')
  await page.getByLabel('Format').selectOption('Swiss')
  await page.getByLabel('Rounds', { exact: true }).selectOption('4 rounds')
  await page.getByLabel('Longest round').selectOption('7 days')
  await page.getByLabel('I play too').uncheck()
  for (const name of [/^Make it public/, /^Rated/]) await page.getByRole('checkbox', { name }).check()
  await page.getByLabel('Start by itself at').fill('2020-01-01T18:00')
  await button(page, 'Create tournament').click()
  await shows(page, 'Start: That time has passed.')
  const start = `${new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10)}T18:00`
  await page.getByLabel('Start by itself at').fill(start)
  await button(page, 'Create tournament').click()
  await shows(page, 'No players yet')
  const id = idIn(page)
  const startsAt = new Date(start).toISOString()
  expect(await ada.client.tournaments.get(id)).toMatchObject({
    rounds: 4,
    roundSeconds: 604_800,
    rated: true,
    startsAt,
  })
  await expect.poll(() => bo.client.tournaments.lobby().all(), SLOWLY).toHaveLength(1)

  const guest = await open(bo)
  await guest.getByRole('list', { name: 'Public' }).getByText('Open cup').click()
  await button(guest, 'Join the tournament').click()
  await button(guest, 'Leave the tournament').click()
  await shows(guest, 'Your games')
  expect((await ada.client.tournaments.get(id)).players).toBe(0)
  await button(page, 'Cancel the tournament').click()
  await shows(page, 'Its organiser cancelled it.')
})

test('long lists of tournaments and of players are shown whole when asked, though the line was cut', async () => {
  const { players, open } = await gather(...Array.from({ length: 21 }, (_, index) => `Player ${index}`))
  const made = await Promise.all(
    players.map(({ client, name }) =>
      client.tournaments.create({ title: name, game: 'kings-corners', format: 'swiss', visibility: 'public' }),
    ),
  )
  const { id } = made[0]
  for (const { client } of players) await client.tournaments.join(id)
  await expect.poll(() => players[0].client.tournaments.lobby().all(), SLOWLY).toHaveLength(21)
  const page = await open(null)
  const listed = page.getByRole('list', { name: 'Public' }).getByRole('listitem')
  await button(page, 'Show more tournaments').waitFor()
  await page.context().setOffline(true)
  await button(page, 'Show more tournaments').click()
  await shows(page, 'Could not fetch the tournaments. Trying again…')
  expect(await listed.count()).toBe(20)
  await page.context().setOffline(false)
  await listed.nth(20).waitFor()
  expect(await button(page, 'Show more tournaments').count()).toBe(0)

  await page.goto(`/t/${id}`)
  await button(page, 'Show all 21 players').click()
  await page.locator('.ledger li').nth(20).waitFor()
})
