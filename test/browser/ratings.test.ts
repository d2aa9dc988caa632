import { expect, test } from 'vitest'
import { RUDE } from './club-support.ts'
import {
  BANKED,
  checkLooks,
  DAY,
  dealRated,
  expectTableToFit,
  gather,
  idIn,
  link,
  rowsOf,
} from './competing-support.ts'
import { button, HELLO_DEAL, holdRequests, loseAnswers, shows, TOWERS_DEAL } from './match-support.ts'

const FIND = 'Find me an opponent at Royal Towers'
const SLOWLY = { timeout: 15_000 }

async function beat(winner, loser) {
  const { id } = await dealRated([winner, loser])
  await loser.client.matches.resign(id)
  await expect.poll(async () => (await winner.client.matches.get(id)).ratingChanges, SLOWLY).not.toBeNull()
}

test('a newcomer finds an opponent in a tap, sees what the result changed, and offers a rated rematch', async () => {
  const { players, open } = await gather('Bo')
  const [bo] = players
  const page = await open(null)
  await page.getByLabel('Your name').fill('Ada')
  await checkLooks(page, 'find')
  const letGo = await holdRequests(page, '**/v1/matches/find')
  await button(page, FIND).dblclick()
  await page.locator('[aria-busy="true"]').waitFor()
  letGo('continue')
  await shows(page, 'Looking for an opponent')
  await checkLooks(page, 'looking')
  const withdrawn = idIn(page)
  await button(page, 'Stop looking').click()

  await button(page, FIND).click()
  await button(page, 'Stop looking').waitFor()
  const id = idIn(page)
  expect(id).not.toBe(withdrawn)
  await link(page, /^Games/).click()
  await shows(page, 'Looking for an opponent.')
  await page.goBack()
  expect((await bo.client.matches.find('royal-towers')).id).toBe(id)
  await shows(page, /23 hours left, then the bank/)
  await shows(page, 'This match is rated.')
  await page.getByText('Your seat').click()
  await button(page, 'Resign').waitFor()
  expect(await button(page, 'Autopilot…').count()).toBe(0)

  await bo.client.matches.resign(id)
  await shows(page, /Rating 15\d\d \(\+\d+\)/)
  const [own, theirs] = (await bo.client.matches.get(id)).ratingChanges
  expect(await page.locator('.new-rating').allInnerTexts()).toEqual([
    `Rating ${own.after} (+${own.after - 1500})`,
    `Rating ${theirs.after} (−${1500 - theirs.after})`,
  ])
  await checkLooks(page, 'rated-result')
  await button(page, 'Rematch').click()
  await shows(page, 'Once it is dealt, it counts')
  await shows(page, `(rated about ${theirs.after})`)
  expect(await bo.client.matches.get(idIn(page))).toMatchObject({ rated: true, rematchOf: id, clock: BANKED })
  await link(page, /^Games/).click()
  await shows(page, `Your rating: ${own.after} (+`)
})

test('a search whose answer is lost, and which is made again, seats the player once', async () => {
  const { players, open } = await gather('Ada', 'Bo')
  const [ada, bo] = players
  const { id } = await bo.client.matches.find('royal-towers')
  const page = await open(ada)
  await loseAnswers(page, '**/v1/matches/find')
  await button(page, FIND).click()
  await page.getByText('cannot be reached').waitFor({ timeout: 30_000 })
  await page.unrouteAll()
  await button(page, FIND).click()
  await page.waitForURL(`**/m/${id}`)
  expect(await ada.client.inbox().all()).toHaveLength(1)
})

test('ratings show in the lobby and in invitations, which ask once, and on a player’s page and the leaderboard', async () => {
  const { players, open } = await gather('Ada', RUDE, ...'ABCDEFGHIJK'.split('').map((letter) => `Player ${letter}`))
  const [ada, star, ...others] = players
  await Promise.all(others.map((other, index) => (index % 4 === 1 ? beat(other, star) : beat(star, other))))
  const played = await dealRated([star, ada], { ...HELLO_DEAL, rated: false })
  await star.client.matches.play(played, 'end')
  await ada.client.matches.resign(played.id)
  await expect.poll(async () => (await ada.client.people.get(star.id)).reliability.turns, SLOWLY).toBe(1)
  const { rating } = (await ada.client.people.get(star.id)).ratings['kings-corners']
  const settings = { game: 'kings-corners', rated: true, clock: BANKED, options: { maxDeals: 1 } }
  await star.client.matches.create({ ...settings, visibility: 'public' })
  const invitation = await star.client.matches.create({ ...settings, players: [ada.id] })

  const page = await open(ada, '/settings')
  const asked = []
  page.on('request', (request) => request.url().includes('/v1/players/') && asked.push(request.url()))
  const repute = `(rated ${rating}, 1 of 1 turn on time)`
  for (const _visit of [1, 2]) {
    await page.goto('/')
    for (const name of ['Invitations', 'Lobby']) {
      const list = page.getByRole('region', { name })
      await list.getByText('1 day a turn, with 7 days in the bank. Rated.').scrollIntoViewIfNeeded()
      await list.getByText(repute).waitFor()
    }
  }
  await checkLooks(page, 'rated-home')
  await page.goto(`/m/${invitation.id}`)
  await shows(page, repute)
  await shows(page, 'This match is rated.')
  await checkLooks(page, 'rated-invitation')
  expect(asked).toHaveLength(1)

  await link(page, RUDE).first().click()
  await page.getByRole('img', { name: `From 1500 to ${rating} over 11 rated matches.` }).waitFor()
  expect((await page.locator('polyline').getAttribute('points')).split(' ')).toHaveLength(12)
  await checkLooks(page, 'rating-chart')
  await link(page, 'Kings Corners leaderboard').click()
  await expect.poll(() => rowsOf(page), SLOWLY).toEqual([`1 ${RUDE} ${rating} 11`])
  await checkLooks(page, 'leaderboard')
  await page.getByLabel('Bot accounts').check()
  await shows(page, 'Nobody has a place here yet.')
  await page.context().setOffline(true)
  await page.getByLabel('Bot accounts').uncheck()
  await shows(page, 'Could not fetch the leaderboard')
  await page.context().setOffline(false)
  await link(page, RUDE).waitFor()
})

test('the New form makes a rated match with a bank, which no bot can join', async () => {
  const { players, open } = await gather('Ada')
  const page = await open(players[0], '/new')
  const rated = page.getByRole('checkbox', { name: /^Rated/ })
  await rated.check()
  for (const [label, bar, why, free] of [
    ['Opponent', 'Bot: random', 'with a bot cannot be rated', 'A friend'],
    ['Time for each turn', 'No clock', 'needs a clock', '1 day, with a week in the bank'],
  ]) {
    await page.getByLabel(label, { exact: true }).selectOption(bar)
    await shows(page, why)
    expect(await rated.isChecked()).toBe(false)
    await page.getByLabel(label, { exact: true }).selectOption(free)
  }
  await checkLooks(page, 'new-rated')
  await button(page, 'Create match').click()
  await button(page, 'Cancel the match').waitFor()
  expect(await page.getByRole('button', { name: /^Start|^Autopilot/ }).count()).toBe(0)
  expect(await players[0].client.matches.get(idIn(page))).toMatchObject({ rated: true, clock: BANKED })
})

test('banks fit a small phone at every size of table, and another seat gives more time, once', async () => {
  const { players, open } = await gather('Ada', 'Christopher Wren', 'Cy', 'Di', 'Ed', 'Flo')
  const [ada, wren] = players
  const page = await open(ada)
  for (const [deal, seats] of [[TOWERS_DEAL, 2], ...[2, 3, 4, 5, 6].map((count) => [HELLO_DEAL, count])]) {
    const { id } = await dealRated(players.slice(0, seats), { ...deal, rated: false, clock: BANKED })
    await page.goto(`/m/${id}`)
    await button(page, 'Undo').waitFor()
    expect(await page.getByRole('img', { name: 'Bank: 7 days' }).count()).toBe(seats)
    if (seats % 3 === 0 || deal === TOWERS_DEAL) await checkLooks(page, `banks-${seats}`)
    // Late in a match, every number on a seat's plate is longer.
    await page.evaluate(() => {
      for (const [part, text] of Object.entries({ '.card-count': '12', '.place-score': '24 pts', '.bank': '47h' }))
        for (const element of document.querySelectorAll(part)) element.textContent = text
    })
    await expectTableToFit(page)
  }
  expect(await button(page, 'Give more time').count()).toBe(0)

  const clock = { turnSeconds: 1, bankSeconds: DAY }
  const match = await dealRated([wren, ada], { ...HELLO_DEAL, rated: false, clock })
  await page.goto(`/m/${match.id}`)
  await shows(page, 'using the bank: 23 hours left')
  await page.getByRole('img', { name: 'Bank: 23 hours' }).waitFor()
  await link(page, /^Next match/).waitFor()
  await checkLooks(page, 'using-the-bank')
  await expectTableToFit(page)
  await loseAnswers(page, '**/extend', { times: 1 })
  await button(page, 'Give more time').click()
  await checkLooks(page, 'more-time')
  await button(page, 'Give 1 hour').dblclick()
  await shows(page, 'You gave Christopher Wren 1 hour more.')
  await shows(page, /5\d minutes left, then the bank/)
  const { turn } = await ada.client.matches.get(match.id)
  expect(Date.parse(turn.deadline) - Date.parse(match.turn.deadline)).toBe(3_600_000)
})
