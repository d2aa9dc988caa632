import { expect, test } from 'vitest'
import {
  action,
  atStage,
  button,
  drag,
  HELLO_DEAL,
  shows,
  sitDown,
  source,
  spot,
  TOWERS_DEAL,
  tap,
  target,
} from './match-support.ts'
import { checkScreen, newPlayer } from './support.ts'

/** Ada holds 7H KS 3C and starts; Bo holds 7D 3S QC; the sides are 8S 8D 4D JC; the stock begins 5S 6S. */
const BUSY_DEAL = {
  game: 'kings-corners',
  options: { handSize: 3, maxDeals: 1 },
  practice: { seed: 'busy', firstSeat: 0, deck: '7H KS 3C 7D 3S QC 8S 8D 4D JC 5S 6S'.split(' ') },
}
const MOVING = { reducedMotion: 'no-preference' }

/** Runs in the page: notes each caption of a playback with the cards then on the table, and each animation. */
function takeNotes() {
  const notes = { captions: [], flights: [] }
  const { animate } = Element.prototype
  Element.prototype.animate = function (keyframes, options) {
    const { y, height } = this.getBoundingClientRect()
    const rise = Number(/px, (\S+)px/.exec(keyframes.transform[0])[1])
    notes.flights.push({
      card: this.dataset.card ?? 'unseen',
      properties: Object.keys(keyframes),
      fromY: y + height / 2 + rise,
    })
    return animate.call(this, keyframes, options)
  }
  new MutationObserver(() => {
    const caption = document.querySelector('[data-stage=playback] .status .told')?.textContent
    const cards = document.querySelectorAll('.cross [data-card]').length
    if (caption && notes.captions.at(-1)?.[0] !== caption) notes.captions.push([caption, cards])
  }).observe(document, { subtree: true, childList: true, characterData: true })
  window.notes = notes
}

const notesOf = (page) => page.evaluate('notes')
const marked = (page, mark) =>
  page.locator(`[data-mark="${mark}"]`).evaluateAll((all) => all.map(({ dataset }) => dataset.spot).sort())

async function comeBack(browser, prepare = async (_page) => {}) {
  const table = await sitDown({ settings: BUSY_DEAL, ...browser })
  const { page, ada, bo, id, play } = table
  await page.goto('/')
  await play(ada, 'end')
  await play(bo, 'play 7D N, play 3S S, end')
  await page.addInitScript(takeNotes)
  await prepare(page)
  await page.goto(`/m/${id}`)
  return table
}

test('opening a match plays back what the others did, by transforms alone, and leaves it marked', async () => {
  const { page } = await comeBack(MOVING)
  await action(page, 'end').waitFor()
  const { captions, flights } = await notesOf(page)
  expect(captions).toEqual([
    ['You ended the turn.', 4],
    ['Bo played 7♦ on N.', 5],
    ['Bo played 3♠ on S.', 6],
  ])
  const seats = await page.getByRole('list', { name: 'Players' }).boundingBox()
  for (const card of ['7D', '3S']) {
    const { fromY } = flights.find((flight) => flight.card === card)
    expect(Math.abs(fromY - (seats.y + seats.height / 2))).toBeLessThan(seats.height / 2)
  }
  expect(flights.at(-1).card).toBe('unseen')
  expect(new Set(flights.flatMap(({ properties }) => properties))).toEqual(new Set(['transform']))
  expect([await marked(page, 'changed'), await marked(page, 'drawn')]).toEqual([['N', 'S'], ['5S']])
  await page.locator('.stand-in').waitFor({ state: 'detached' })
  await checkScreen(page, 'marks')
})

test('with reduced motion there are the marks alone', async () => {
  const requests = []
  const { page } = await comeBack({}, (page) => page.on('request', (request) => requests.push(request.url())))
  await action(page, 'end').waitFor()
  expect([await marked(page, 'changed'), await marked(page, 'drawn')]).toEqual([['N', 'S'], ['5S']])
  await tap(page, 'KS', 'NE')
  await shows(page, 'NE, north-east corner: king of spades')
  expect(await notesOf(page)).toEqual({ captions: [], flights: [] })
  expect(requests.join()).not.toContain('positions')
})

test.each([
  ['its button', (page) => button(page, 'Skip').click()],
  ['a tap on the table, which plays nothing', (page) => spot(page, 'KS').click({ force: true })],
])('a playback is skipped by %s', async (_, skip) => {
  // Steps and time-outs of a second or less never come, so only skipping can end it.
  const stall = () => {
    const later = window.setTimeout
    window.setTimeout = (work, delay) => later(work, delay > 400 && delay < 3000 ? 1e9 : delay)
  }
  const { page } = await comeBack(MOVING, (page) => page.addInitScript(stall))
  await page.locator('.status').getByText('You ended the turn.').waitFor()
  await checkScreen(page, 'playback')
  await skip(page)
  await shows(page, 'Your turn')
  await shows(page, 'S, south side: 2 cards')
  expect(await page.locator('[aria-pressed=true]').count()).toBe(0)
})

test('positions that never come do not keep the player from the table', async () => {
  const { page } = await comeBack(MOVING, (page) => page.route(/positions/, () => {}))
  await action(page, 'end').waitFor()
  await page.locator('[data-card="7D"]').waitFor()
})

test('a bot’s moves arrive the same way, after the player’s own cards have flown', async () => {
  const { page } = await sitDown({ settings: { ...BUSY_DEAL, bots: ['standard'] }, names: ['Ada'], ...MOVING })
  await page.evaluate(takeNotes)
  await tap(page, 'KS', 'NE')
  await action(page, 'end').click()
  await page.waitForFunction(() => notes.captions.length > 0)
  await action(page, 'end').waitFor()
  const { captions, flights } = await notesOf(page)
  expect(captions.map(([caption]) => caption)).toContain('Standard bot played 7♦ on N.')
  expect(flights.map(({ card }) => card)).toEqual(expect.arrayContaining(['KS', '5S', '7D']))
})

test('in Royal Towers, a dragged draw goes on from where it was dropped, and a new tower is marked', async () => {
  const { page, bo, play } = await sitDown({ settings: TOWERS_DEAL, ...MOVING })
  await page.evaluate(takeNotes)
  await drag(page, action(page, 'stock'), target(page, 'hand'))
  await source(page, '2D').waitFor()
  const { fromY } = (await notesOf(page)).flights.find(({ card }) => card === '2D')
  expect(fromY).toBeGreaterThan((await page.getByRole('region', { name: 'Your hand' }).boundingBox()).y)
  expect(await marked(page, 'drawn')).toEqual(['2D'])
  await tap(page, '4C', 'discard')
  await atStage(page, 'sent')
  await play(bo, 'draw discard, start KH')
  await action(page, 'stock').waitFor()
  expect(await marked(page, 'changed')).toEqual(['KH', 'discard'])
  await checkScreen(page, 'towers-marks')
})

test('against bots, Hint gives the expert’s turn a move at a time', async () => {
  const { page, ada, id, movesOf } = await sitDown({ settings: { ...HELLO_DEAL, bots: ['standard'] }, names: ['Ada'] })
  const { moves } = await ada.client.matches.advice(id)
  await button(page, 'Hint').click()
  await shows(page, 'Hint:')
  await checkScreen(page, 'hint')
  for (const [index, notation] of moves.entries()) {
    const [verb, from, to] = notation.split(' ')
    await expect.poll(() => marked(page, 'hint'), `move ${index}`).toEqual(verb === 'end' ? ['end'] : [from, to].sort())
    await (verb === 'end' ? action(page, 'end').click() : tap(page, from, to))
  }
  await expect.poll(() => movesOf(0)).toEqual(moves)
})

test('with an organiser there is no Hint, and alone with bots there is no chat', async () => {
  const { server, ada, page } = await sitDown({ settings: { ...HELLO_DEAL, bots: ['random'] }, names: ['Ada'] })
  await button(page, 'Hint').waitFor()
  expect(await page.getByLabel('Message', { exact: true }).count()).toBe(0)
  const { client } = await newPlayer(server, 'Olive')
  const { id } = await client.matches.create({
    game: 'kings-corners',
    organise: true,
    players: [ada.id],
    bots: ['random'],
  })
  await ada.client.matches.join(id)
  await page.goto(`/m/${id}`)
  await button(page, 'Undo').waitFor()
  expect(await button(page, 'Hint').count()).toBe(0)
})

test('against a person there is no Hint', async () => {
  const { page } = await sitDown()
  await button(page, 'Undo').waitFor()
  expect(await button(page, 'Hint').count()).toBe(0)
})
