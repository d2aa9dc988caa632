import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { serve } from '../e2e/support/server.ts'
import { button, HELLO_DEAL, shows, sitDown } from './match-support.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

/** A match that autopilot has played to its end against bots. */
async function finished(settings) {
  const server = await serve({ flags: ['--no-rate-limits'] })
  const ada = await newPlayer(server, 'Ada')
  const { matches } = ada.client
  const { id } = await matches.create({ bots: ['standard'], ...settings })
  await matches.updateSeat(id, { autopilot: 'standard' })
  await expect.poll(async () => (await matches.get(id)).status, { timeout: 60_000 }).toBe('finished')
  return { server, ada, id, matches, positions: await matches.positions(id).all() }
}

async function expectAt(page, step, positions) {
  await page.locator(`[data-step="${step}"]`).waitFor()
  const cardsIn = (hands) =>
    hands.map((hand) => [...hand.querySelectorAll('[data-card]')].map(({ dataset }) => dataset.card))
  expect(await page.getByRole('region', { name: 'Hand:' }).evaluateAll(cardsIn)).toEqual(positions[step].hands)
}

const choose = (page, name, text) =>
  page.getByLabel('The record’s file').setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) })

test('a finished match is replayed with all hands face up: step, scrub, jump by deal, and link to a position', async () => {
  const { server, ada, id, positions } = await finished({ ...HELLO_DEAL, options: { maxDeals: 3, target: 500 } })
  const page = await visit(server, `/m/${id}`, ada)
  const { scores } = await ada.client.matches.get(id)
  const own = page.getByRole('list', { name: 'Standings' }).locator('[aria-current="true"]')
  expect(await own.textContent()).toMatch(new RegExp(`^[12]\\. Ada you +${scores[0]} pts?$`))
  await page.getByText('Deal by deal').click()
  for (const deal of [1, 2, 3]) {
    const [score] = positions.findLast(({ table }) => table.deal === deal).table.scores
    const summary = page.getByRole('region', { name: `Deal ${deal}` })
    await summary.getByText(new RegExp(`^You had .* Score: ${score} pts?\\.$`)).waitFor()
  }
  await checkScreen(page, 'result')
  await page.getByRole('link', { name: 'Replay' }).click()
  await expectAt(page, 0, positions)
  await button(page, 'Next move').click()
  await page.keyboard.press('ArrowRight')
  await expectAt(page, 2, positions)
  await button(page, 'Previous move').click()
  await expectAt(page, 1, positions)

  const startOf = (deal) => positions.findIndex(({ table }) => table.deal === deal)
  await button(page, 'Next deal').click()
  await expectAt(page, startOf(2), positions)
  await page.getByLabel('Deal', { exact: true }).selectOption('Deal 3')
  await expectAt(page, startOf(3), positions)
  await button(page, 'To the end').click()
  await shows(page, /went out in deal 3\. .*(won|shared)/)

  await page.getByRole('slider').fill('12')
  await expectAt(page, 12, positions)
  await checkScreen(page, 'replay')
  const link = await page.getByLabel('Link to this position').inputValue()
  await expect.poll(() => page.url()).toBe(link)
  await expectAt(await visit(server, link), 12, positions)

  await button(page, 'Play').click()
  await page.waitForFunction(() => Number(document.querySelector('[data-step]').dataset.step) > 13)
})

test('the expert’s advice at a position is the API’s, beside what was played', async () => {
  const { server, ada, id, matches, positions } = await finished({ game: 'royal-towers', options: { maxTurns: 30 } })
  const step = positions.findLastIndex(({ table, turn }) => table.phase === 'place' && turn !== null)
  const page = await visit(server, `/m/${id}/replay?at=${step + 1}`, ada)
  await button(page, 'What would the expert do?').click()
  const { moves } = await matches.advice(id, { at: positions[step].seq })
  const card = moves[0].split(' ')[1].replace(/[CDHS]$/, (suit) => '♣♦♥♠'['CDHS'.indexOf(suit)])
  await shows(page, new RegExp(`^The expert: .*${card}`))
  await shows(page, /^(You|Standard bot): /)
  await checkScreen(page, 'replay-expert')
  await button(page, 'Previous move').click()
  await page.getByText('The expert:').waitFor({ state: 'detached' })
})

test('six open hands fit a phone, and a position out of range is the nearest', async () => {
  const { server, ada, id, positions } = await finished({
    ...HELLO_DEAL,
    seats: 6,
    bots: Array(5).fill('standard'),
    options: { maxDeals: 1, handSize: 8 },
  })
  const page = await visit(server, `/m/${id}/replay?at=99999`, ada)
  await expectAt(page, positions.length - 1, positions)
  await page.goto(`/m/${id}/replay?at=soon`)
  await expectAt(page, 0, positions)
  await checkScreen(page, 'replay-six')
})

test('the moves that a bot made for someone who had resigned are the bot’s', async () => {
  const { ada, bo, cy, id, page } = await sitDown({ settings: HELLO_DEAL, names: ['Ada', 'Bo', 'Cy'] })
  await ada.client.matches.resign(id)
  await bo.client.matches.waitForTurn(id)
  await cy.client.matches.resign(id)
  await page.goto(`/m/${id}/replay`)
  await button(page, 'What would the expert do?').click()
  await shows(page, /^The bot: /)
  await button(page, 'Next move').click()
  await shows(page, /^A bot, playing for you, (played|moved)/)
})

test('a match that goes on has no replay, and a stranger gets none of a private one', async () => {
  const { server, page, id } = await sitDown()
  await page.goto(`/m/${id}/replay`)
  await shows(page, 'it opens once the match is over')
  await shows(await visit(server, `/m/${id}/replay`), 'This match cannot be shown')
})

test('each record that 1.0.0 saved opens with no server', async () => {
  const page = await visit(await serve(), '/')
  await page.getByRole('link', { name: 'Replay a saved record' }).click()
  await page.getByLabel('The record’s file').waitFor()
  await page.context().setOffline(true)
  for (const game of ['kings-corners', 'royal-towers']) {
    const text = readFileSync(`test/released/1.0.0/${game}.record.json`, 'utf8')
    await choose(page, 'match.json', `\uFEFF${text}`)
    await page.getByRole('slider').press('End')
    const { length } = JSON.parse(text).moves
    await page.getByRole('heading', { name: `Move ${length} of ${length}` }).waitFor()
    await button(page, 'Open another record').click()
  }
})

test('a file that is no true record is refused with the reason', async () => {
  const { server, id, matches } = await finished({ game: 'royal-towers', options: { maxTurns: 10 } })
  const record = await matches.record(id)
  const page = await visit(server, '/replay')
  await choose(page, 'notes.txt', 'Dear Ada')
  await shows(page, 'notes.txt is not a record: it cannot be read as JSON')
  await choose(page, 'list.json', '[]')
  await shows(page, /^list\.json is not a record that this page can read\. Use “Download the record” to save one\.$/)
  await choose(page, 'cut.json', JSON.stringify({ ...record, moves: record.moves.slice(0, -1) }))
  await shows(page, 'cut.json fails the result check. The moves stop before the match is over.')
  await checkScreen(page, 'saved-record')
})
