import { expect, test } from 'vitest'
import { verifyRecord } from '../../src/match/verify.ts'
import { serve } from '../e2e/support/server.ts'
import { GAMES } from '../games/catalogues.ts'
import { button, HELLO_DEAL, shows, sitDown } from './match-support.ts'
import { newPlayer, visit } from './support.ts'

const NO_ENTROPY = 'No player gave entropy, so the server could have chosen the deal.'

async function findings(page) {
  await button(page, 'Check the shuffle').click()
  await page.locator('.findings').waitFor()
  return page.locator('.findings').innerText()
}

async function resigned(settings) {
  const table = await sitDown({ settings })
  await shows(table.page, 'Deal 1 began')
  await table.bo.client.matches.resign(table.id)
  return table
}

test('an honest match with drawFirst passes for its first player, as it passes `postcard verify`', async () => {
  const { page, ada, id } = await resigned({ ...HELLO_DEAL, options: { drawFirst: true } })
  const text = await findings(page)
  expect(text).toContain('Passed: Every card that you saw')
  expect(text).toContain('Warning: This was a practice match')
  expect(text).not.toContain('FAILED')
  expect(verifyRecord(GAMES, await ada.client.matches.record(id), null).ok).toBe(true)
})

test('the check warns when nobody gave entropy, and only then', async () => {
  const server = await serve()
  const ada = await newPlayer(server, 'Ada')
  const { id } = await ada.client.matches.create({ game: 'royal-towers', bots: ['standard'] })
  await ada.client.matches.resign(id)
  expect(await findings(await visit(server, `/m/${id}`, ada))).toContain(NO_ENTROPY)
  expect(await findings((await resigned({ game: 'royal-towers' })).page)).not.toContain('Warning')
})

test('a record with another seed fails', async () => {
  const { page } = await resigned({ game: 'kings-corners' })
  await page.route('**/record', async (route) => {
    const record = await (await route.fetch()).json()
    await route.fulfill({ json: { ...record, fairness: { ...record.fairness, seed: '0'.repeat(64) } } })
  })
  expect(await findings(page)).toMatch(/FAILED: The seed/)
})

test('a card that the shuffle does not give fails', async () => {
  const { page } = await resigned(HELLO_DEAL)
  await page.route('**/events?*', async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: (await response.text()).replace('"AC"', '"AD"') })
  })
  expect(await findings(page)).toContain('FAILED: Every card')
})
