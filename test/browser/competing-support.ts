import { join } from 'node:path'
import { expect } from 'vitest'
import { serve } from '../e2e/support/server.ts'
import { SMALL_PHONE } from './club-support.ts'
import { checkScreen, DESKTOP, newPlayer, visit } from './support.ts'

export const DAY = 86_400
export const BANKED = { turnSeconds: DAY, bankSeconds: 7 * DAY }

/** A server with these players. `open` gives one of them, or with null a stranger, a small phone. */
export async function gather(...names) {
  const server = await serve({ flags: ['--no-rate-limits'] })
  const players = await Promise.all(names.map((name) => newPlayer(server, name)))
  async function open(player, path = '/') {
    const page = await visit(server, path, { token: player?.token, viewport: SMALL_PHONE })
    page.on('dialog', (dialog) => dialog.accept())
    return page
  }
  return { server, players, open }
}

/** A rated match between these players, the first of whom is its host. */
export async function dealRated([host, ...guests], settings = {}) {
  const seats = guests.length + 1
  const match = await host.client.matches.create({ game: 'kings-corners', seats, rated: true, ...settings })
  for (const { client } of guests) await client.matches.join(match.id, { invite: match.invite.code })
  return host.client.matches.get(match.id)
}

export const link = (page, name) => page.getByRole('link', { name })
export const idIn = (page) => new URL(page.url()).pathname.split('/')[2]

/** The words of each row of the page's table. */
export async function rowsOf(page) {
  return (await page.locator('tbody tr').allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim())
}

/** `checkScreen`, which also saves the other colours of each size when screenshots are wanted. */
export async function checkLooks(page, name) {
  await checkScreen(page, name)
  if (!process.env.SCREENSHOTS) return
  for (const [size, viewport, colorScheme] of [
    ['desktop', DESKTOP, 'light'],
    ['small', SMALL_PHONE, 'dark'],
  ]) {
    await page.setViewportSize(viewport)
    await page.emulateMedia({ colorScheme })
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${size}-${colorScheme}.png`), fullPage: true })
  }
}

export async function expectTableToFit(page) {
  const { y, height } = await page.getByRole('region', { name: 'The table' }).boundingBox()
  expect(y + height).toBeLessThanOrEqual(SMALL_PHONE.height)
}
