import { startProxy } from '../e2e/support/proxy.ts'
import { serve } from '../e2e/support/server.ts'
import { newPlayer, visit } from './support.ts'

/** Ada holds 7H KS 3C and starts; Bo holds 2D 9D QC; the sides are 8S 8D 4D JC. */
export const FIXED_DEAL = {
  game: 'kings-corners',
  options: { handSize: 3, maxDeals: 1 },
  practice: { seed: 'fixed', firstSeat: 0, deck: '7H KS 3C 2D 9D QC 8S 8D 4D JC 5S 6S'.split(' ') },
}

/** At two seats, Ada holds AC 3C 8C JD 9H 10S JS and starts; the sides are 8D 9C 2H 3S. */
export const HELLO_DEAL = { game: 'kings-corners', practice: { seed: 'hello', firstSeat: 0 } }

/** Ada holds QH 2H 3H 4C 5C and starts; Bo holds KH 6H 7S 8S 9S; 10H is the discard, and 2D tops the stock. */
export const TOWERS_DEAL = {
  game: 'royal-towers',
  practice: { seed: 'towers', firstSeat: 0, deck: 'QH 2H 3H 4C 5C KH 6H 7S 8S 9S 10H 2D 3D 4D'.split(' ') },
}

export const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString()

/** Seats people at a new match, and opens it for the first. `away` gives each one's days of vacation. */
export async function sitDown({
  settings = FIXED_DEAL,
  names = ['Ada', 'Bo'],
  away = [],
  proxied = false,
  flags = [],
  ...browser
} = {}) {
  const server = await serve({ flags: ['--no-rate-limits', ...flags] })
  const players = await Promise.all(names.map((name) => newPlayer(server, name)))
  for (const [seat, days] of away.entries()) if (days) await players[seat].client.updateMe({ awayUntil: inDays(days) })
  const [ada, bo, cy] = players
  const seats = names.length + (settings.bots?.length ?? 0)
  const { id, invite } = await ada.client.matches.create({ seats, ...settings })
  for (const { client } of players.slice(1)) await client.matches.join(id, { invite: invite.code })
  const line = { isDown: false }
  const proxy = proxied ? await startProxy(server, () => (line.isDown ? { status: 502 } : null)) : null
  const page = await visit(proxy ?? server, `/m/${id}`, { token: ada.token, ...browser })
  const play = async ({ client }, moves) => client.matches.play(await client.matches.get(id), moves)
  /** The notation of every move that the server has played for a seat. */
  const movesOf = async (seat) =>
    (await ada.client.matches.events(id).all())
      .filter((event) => event.type === 'move.made' && event.seat === seat)
      .map(({ data }) => data.notation)
  return { server, ada, bo, cy, id, invite, proxy, line, page, play, movesOf }
}

export const spot = (page, name) => page.locator(`[data-spot="${name}"]`)
export const source = (page, name) => page.locator(`[data-source="${name}"]`)
export const target = (page, name) => page.locator(`[data-target="${name}"]`)
export const action = (page, name) => page.locator(`[data-action="${name}"]`)
export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const shows = (page, text) => page.getByText(text).first().waitFor()
export const atStage = (page, stage) => page.locator(`[data-stage="${stage}"]`).waitFor()

/** A card's exposed corner, since its middle may lie under the next. */
export const CORNER = { position: { x: 8, y: 14 } }

export async function tap(page, from, to) {
  await source(page, from).click(CORNER)
  await target(page, to).click()
}

export async function drag(page, from, to) {
  await from.hover()
  await page.mouse.down()
  await page.mouse.move(20, 300, { steps: 4 })
  await to.hover({ force: true })
  await page.mouse.up()
}

/** Lets the server carry out the page's requests to this address, and loses its answers. */
export function loseAnswers(page, url, options) {
  return page.route(url, (route) => route.fetch().then(() => route.abort()), options)
}

/** Holds back the page's requests to this address. The function that it gives lets them go on, or fail. */
export async function holdRequests(page, url) {
  const { promise, resolve } = Promise.withResolvers<'continue' | 'abort'>()
  await page.route(url, async (route) => route[await promise]())
  return resolve
}
