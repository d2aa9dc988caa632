import { expect, test } from 'vitest'
import {
  action,
  atStage,
  button,
  CORNER,
  FIXED_DEAL,
  HELLO_DEAL,
  holdRequests,
  loseAnswers,
  shows,
  sitDown,
  source,
  spot,
  tap,
} from './match-support.ts'
import { checkScreen } from './support.ts'

test('a second tap, 150 to 500 ms after the first, does not end the turn that a bot has handed back', async () => {
  const { page, movesOf } = await sitDown({ settings: { ...HELLO_DEAL, bots: ['standard'] }, names: ['Ada'] })
  await page.clock.install()
  for (const [index, gap] of [150, 300, 500].entries()) {
    await action(page, 'end').waitFor()
    // The page's clock stands while the bot plays, so the gap is the same on any machine.
    await page.clock.pauseAt((await page.evaluate('Date.now()')) + 5000)
    await action(page, 'end').click()
    await page.locator(`[data-version="${3 + 2 * index}"][data-stage="ready"]`).waitFor()
    for (const _ of ['second tap', 'third tap']) {
      await page.clock.runFor(gap)
      await spot(page, 'end').click({ force: true })
    }
    await page.clock.resume()
    await action(page, 'end').waitFor()
    expect(await movesOf(0)).toHaveLength(index + 1)
  }
})

test('a send that hangs says that it is sending, and then that it was sent', async () => {
  const { page } = await sitDown()
  const { promise: released, resolve: release } = Promise.withResolvers()
  await page.route('**/moves', (route) => released.then(() => route.continue()))
  await action(page, 'end').click()
  await shows(page, 'Sending your move…')
  expect(await page.getByText(/Pick a marked|Your turn/).count()).toBe(0)
  await spot(page, '7H').click({ ...CORNER, force: true })
  release()
  await shows(page, 'Your move was sent.')
})

test('offline, a turn says that it is not sent, and goes by itself, even from another screen', async () => {
  const { page, movesOf } = await sitDown()
  await action(page, 'end').waitFor()
  await page.context().setOffline(true)
  await action(page, 'end').click()
  await shows(page, /^Not sent$/)
  await checkScreen(page, 'offline')
  await page.getByRole('link', { name: 'Games' }).click()
  expect(await movesOf(0)).toEqual([])
  await page.context().setOffline(false)
  await shows(page, 'Your turn has now been sent.')
  expect(await movesOf(0)).toEqual(['end'])
})

test('offline, a card that was played waits, and lands once the connection is back', async () => {
  const { page } = await sitDown()
  await source(page, '7H').waitFor()
  await page.context().setOffline(true)
  await tap(page, '7H', 'N')
  await shows(page, 'No connection. Your moves are saved here')
  await page.context().setOffline(false)
  await shows(page, '8 of spades down to 7 of hearts')
})

test('End turn is queued behind a move that is unchecked, and a message waits too, from any screen', async () => {
  const { ada, bo, id, page, play, movesOf } = await sitDown()
  await action(page, 'end').waitFor()
  await page.context().setOffline(true)
  await tap(page, '7H', 'N')
  await shows(page, 'End your turn, or play on when it is back.')
  await action(page, 'end').click()
  await shows(page, /^Not sent$/)
  await page.getByLabel('Message', { exact: true }).fill('In a\ttunnel')
  await button(page, 'Send').click()
  await shows(page, 'No answer yet. Trying again…')
  await page.getByRole('link', { name: 'Games' }).click()
  await page.context().setOffline(false)
  await expect.poll(() => movesOf(0)).toEqual(['play 7H N', 'end'])
  const said = async () => (await ada.client.matches.events(id).all()).flatMap(({ data }) => data.text ?? [])
  await expect.poll(said).toEqual(['In a tunnel'])

  await play(bo, 'end')
  await page.route('**/rules.js', (route) => route.abort())
  await page.goto(`/m/${id}`)
  await action(page, 'end').waitFor()
  await holdRequests(page, '**/preview')
  await tap(page, 'KS', 'NE')
  await atStage(page, 'checking')
  await action(page, 'end').click()
  await shows(page, 'Your move was sent.')
  expect((await movesOf(0)).slice(2)).toEqual(['play KS NE', 'end'])
})

test('a queued End turn that the rules forbid is taken back, and the moves before it stay', async () => {
  const { page, movesOf } = await sitDown({
    settings: { ...FIXED_DEAL, options: { ...FIXED_DEAL.options, compulsoryKings: true } },
  })
  const release = await holdRequests(page, '**/preview')
  await tap(page, '7H', 'N')
  await action(page, 'end').click()
  await shows(page, /^Not yet sent: 7♥ on N$/)
  release('continue')
  await shows(page, /That was not played\. .*king/i)
  expect(await movesOf(0)).toEqual([])
})

test('a connection that comes and goes does not move the table under a thumb', async () => {
  const { page } = await sitDown()
  const place = () => action(page, 'end').boundingBox()
  const before = await place()
  await page.context().setOffline(true)
  await shows(page, 'The connection is lost')
  expect(await place()).toEqual(before)
})

test('a move whose answers are all lost is seen in the log to have been played', async () => {
  const { page, movesOf } = await sitDown()
  await loseAnswers(page, '**/moves')
  await action(page, 'end').click()
  await shows(page, 'Your move was sent.')
  expect(await movesOf(0)).toEqual(['end'])
  await page.unrouteAll({ behavior: 'ignoreErrors' })
})

test('with no word from the server, a move is not confirmed, and is played once', async () => {
  const { page, movesOf } = await sitDown()
  await page.routeWebSocket(/socket/, () => {})
  await page.reload()
  await loseAnswers(page, '**/moves')
  await action(page, 'end').click()
  await shows(page, 'Not confirmed')
  expect(await page.getByText(/try again|Undo/i).count()).toBe(0)
  await page.unrouteAll({ behavior: 'ignoreErrors' })
  await shows(page, 'Your move was sent.')
  expect(await movesOf(0)).toEqual(['end'])
})

test('a lost connection mends itself and says so, and what was missed is listed', async () => {
  const { bo, page, proxy, line, play } = await sitDown({ proxied: true })
  await action(page, 'end').click()
  await shows(page, 'Bo’s turn')
  await expect.poll(() => proxy.tunnels.length).toBe(2)
  line.isDown = true
  for (const tunnel of proxy.tunnels) tunnel.destroy()
  await shows(page, 'The connection is lost')
  await play(bo, 'end')
  line.isDown = false
  await shows(page, 'You are back online')
  await shows(page, 'Your turn')
  await page.getByRole('region', { name: 'What has happened' }).getByText('Bo ended').waitFor()

  await page.context().setOffline(true)
  await shows(page, 'The connection is lost')
  expect(await page.getByText('You are back online').count()).toBe(0)
})

test('nothing is sent onto a table that has changed unseen', async () => {
  const { ada, page, play, movesOf } = await sitDown()
  await page.routeWebSocket(/socket/, () => {})
  await page.reload()
  await shows(page, 'Deal 1 began')
  await play(ada, 'play KS NE')
  await action(page, 'end').click()
  await shows(page, 'The match had moved on')
  await source(page, 'KS').waitFor({ state: 'detached' })
  expect(await movesOf(0)).toEqual(['play KS NE'])
})

test('after a move, the next match that waits is offered', async () => {
  const { ada, page } = await sitDown()
  const other = await ada.client.matches.create({ ...FIXED_DEAL, bots: ['standard'] })
  await action(page, 'end').click()
  await atStage(page, 'sent')
  await button(page, 'Not now').click()
  await checkScreen(page, 'next-match')
  await page.getByRole('link', { name: 'Next match' }).click()
  await shows(page, 'Standard bot')
  expect(page.url()).toContain(other.id)
})

test('a match is fetched once, and while idle makes no request and keeps its sockets alive with pings', async () => {
  const { page, id } = await sitDown()
  const [requests, pongs] = [[], []]
  await page.clock.install()
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => payload === 'pong' && pongs.push(payload)),
  )
  page.on('request', (request) => requests.push(request.url()))
  await page.reload({ waitUntil: 'networkidle' })
  await action(page, 'end').waitFor()
  expect(requests.splice(0).filter((url) => url.endsWith(`/v1/matches/${id}`))).toHaveLength(1)
  for (let round = 1; round <= 8; round++) {
    await page.clock.fastForward(25_000)
    await expect.poll(() => pongs.length).toBeGreaterThanOrEqual(2 * round)
    // For two minutes it does not count as idle, and looks for a pause.
    if (round === 5) expect(requests.splice(0).filter((url) => !url.endsWith('/v1/server'))).toEqual([])
  }
  expect(requests).toEqual([])
})
