import { runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { inflateSync } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { PACK } from '../../src/cards/card.ts'
import { LETTERS } from '../../src/pictures/font/letters.ts'
import { svgOf } from '../../src/pictures/picture.ts'
import { pngOf } from '../../src/pictures/png.ts'
import { HOUR, SECOND } from '../../src/protocol/durations.ts'
import { codeOf, nobody, ok, signUp } from './support/api.ts'
import { FIXED_DEAL, seated } from './support/matches.ts'
import { stopTheClock, useSettings } from './support/objects.ts'

stopTheClock()

const FORMATS = ['svg', 'png']
const hex = (bytes) => bytes.toHex()

async function picture(viewer, { path }, format, query = '') {
  const answer = await viewer.get(`${path}/picture.${format}?${query}`)
  expect(answer.status, answer.text).toBe(200)
  return hex(answer.bytes)
}

const dealt = (deck) => seated({ ...FIXED_DEAL, practice: { ...FIXED_DEAL.practice, deck: deck.split(' ') } })
const named = async (...names) => seated(FIXED_DEAL, await Promise.all(names.map((name) => signUp(name))))

test.for(FORMATS)('swapping the hidden cards changes no byte of the %s', async (format) => {
  const table = await dealt('7H KS 3C 2D 9D QC 8S 8D 4D JC 5S 6S')
  const sameHand = await dealt('7H KS 3C AH AS 5S 8S 8D 4D JC 2D 9D')
  const otherHands = await dealt('2D 9D QC 7H KS 3C 8S 8D 4D JC AH AS')
  const [shared, own] = [await picture(table.ada, table, format), await picture(table.ada, table, format, 'hand=true')]

  expect(await picture(otherHands.ada, otherHands, format)).toBe(shared)
  expect(await picture(sameHand.ada, sameHand, format, 'hand=true')).toBe(own)
  expect(await picture(otherHands.ada, otherHands, format, 'hand=true')).not.toBe(own)
  for (const [viewer, query] of [
    [table.bo, 'hand=false'],
    [table.ada, 'hand=true&as=spectator'],
    [nobody, `hand=true&invite=${table.invite}`],
  ])
    expect(await picture(viewer, table, format, query), query).toBe(shared)
})

test.for(FORMATS)('the %s takes a watch code and ?at=, and its ETag follows the table', async (format) => {
  const table = await seated()
  const { ada, path, match } = table
  const address = `${path}/picture.${format}?invite=${match.watch.code}`
  const before = await nobody.get(address)
  const unchanged = { 'if-none-match': before.headers.get('etag') }
  expect(await codeOf(nobody.get(address, unchanged))).toBe(304)

  await ok(ada.post(`${path}/moves`, 'play 7H N'))
  const after = await nobody.get(address, unchanged)
  expect([after.status, hex(after.bytes) === hex(before.bytes)]).toEqual([200, false])
  expect(await picture(ada, table, format, `at=${match.lastEvent}`)).toBe(hex(before.bytes))
  expect(await codeOf(ada.get(`${path}/picture.${format}?at=999`))).toBe('invalid-request')
})

test('a name stays text in the SVG, whatever it holds', async () => {
  const { ada, path } = await named('<a>&"', '田中 🎉')
  const { text, headers } = await ada.get(`${path}/picture.svg`)
  expect(text).toContain('>&#60;a&#62;&#38;&#34;</text>')
  expect(text).toContain('>田中 🎉</text>')
  expect(headers.get('content-security-policy')).toBe("default-src 'none'")
})

test('a PNG drops an emoji from a name, and numbers a player whose letters it lacks', async () => {
  const pngFor = async (...names) => {
    const table = await seated({ game: 'royal-towers', practice: { seed: 'names', firstSeat: 0 } }, [
      await signUp(names[0]),
      await signUp(names[1]),
    ])
    return picture(table.ada, table, 'png')
  }
  const plain = await pngFor('Zoë', 'Player 2')
  expect(await pngFor('🎉Zoë', 'Mr 田中')).toBe(plain)
  expect(await pngFor('Ｚoë', '🎉')).toBe(plain)
  expect(await pngFor('Zoë', 'Дмитрий')).not.toBe(plain)
})

test('the font has each character that it is said to have', async () => {
  const drawn = async (text) =>
    hex(
      await pngOf(
        `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="20"><text x="9" y="15" fill="#fff">${text}</text></svg>`,
      ),
    )
  const box = await drawn('田')
  expect(await drawn('中')).toBe(box)
  // Both ends of each range.
  for (const letter of LETTERS.replaceAll('-', '')) expect(await drawn(letter), letter).not.toBe(box)
})

test('a PNG is whole, and under 100 KB even for a table far fuller than any game’s', async () => {
  const spots = PACK.map((card, index) => {
    const place = { column: index % 4, row: Math.floor(index / 4) }
    return { id: card, label: card, ...place, cards: [card], faceDown: 0, spread: true, note: `holds the ${card}` }
  })
  const png = await pngOf(svgOf({ columns: 4, rows: 13, spots, seats: [], notes: [] }))
  const view = new DataView(png.buffer, png.byteOffset)
  const [width, height, data] = [view.getUint32(16), view.getUint32(20), 33 + 12 + view.getUint32(33)]
  expect(png.length).toBeLessThan(100_000)
  expect(width).toBeLessThan(600)
  expect(inflateSync(png.subarray(data + 8, data + 8 + view.getUint32(data))).length).toBe((width + 1) * height)
})

test('new PNGs are paced for each caller, and a crowd with no token shuts out no player', async () => {
  const { ada } = await seated()
  await useSettings(ada.id, { RATE_LIMITS: 'on' })
  const painter = env.PAINTER.getByName('paced')
  let count = 0
  const paint = (payer, hasToken, tag = `${count++}`) =>
    painter.paint(tag, '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="1"/>', { payer, hasToken })
  // The queue's waits are cut short, while its clock stands still.
  const [waits, realTimeout] = [[], setTimeout]
  const timers = vi.spyOn(globalThis, 'setTimeout').mockImplementation((work, wait) => {
    waits.push(wait)
    return realTimeout(work, 0)
  })
  // By the stopped clock this takes no time, which sets the quickest pace.
  await paint('first', true)
  const outcomes = []
  for (let address = 0; address < 23; address++) outcomes.push((await paint(`address ${address}`, false)).ok)
  const again = await paint('address 22', false, '0')
  const own = []
  for (let asked = 0; asked < 11; asked++) own.push(await paint(ada.id, true))
  timers.mockRestore()

  expect(outcomes).toEqual([...Array(21).fill(true), false, false])
  expect(waits).toEqual(expect.arrayContaining([400, 800, 1200, 8000]))
  expect(again.ok).toBe(true)
  expect(own.map(({ ok }) => ok)).toEqual([...Array(10).fill(true), false])
  expect(own[10]).toMatchObject({ code: 'rate-limited', retryAfter: 2 })
})

test.for([false, true])('a few who keep asking for PNGs leave room for a newcomer (tokens: %s)', async (hasToken) => {
  const { ada } = await seated()
  await useSettings(ada.id, { RATE_LIMITS: 'on' })
  const painter = env.PAINTER.getByName('paced')
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="1"/>'
  const paint = (name) => painter.paint(crypto.randomUUID(), svg, { payer: `${name} ${hasToken}`, hasToken })
  const realTimeout = setTimeout
  const timers = vi.spyOn(globalThis, 'setTimeout').mockImplementation((work) => realTimeout(work, 0))
  onTestFinished(() => timers.mockRestore())
  vi.setSystemTime(Date.now() + HOUR)
  const newcomers = []
  for (let second = 0; second < 20; second += 2) {
    for (const pest of 'ABCDEFGHIJ') while ((await paint(pest)).ok);
    if (second >= 10) newcomers.push((await paint(`newcomer ${second}`)).ok)
    vi.setSystemTime(Date.now() + 2 * SECOND)
  }
  expect(newcomers).toEqual(Array(5).fill(true))
})

test('a player does not wait behind a crowd with no token for a PNG that one of them has asked for', async () => {
  const { ada } = await seated()
  await useSettings(ada.id, { RATE_LIMITS: 'on' })
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="1"/>'
  vi.setSystemTime(Date.now() + 2 * HOUR)
  await runInDurableObject(env.PAINTER.getByName('paced'), async (painter) => {
    await painter.paint('ahead', svg, { payer: 'one address', hasToken: false })
    // The stranger's wait does not end until the player has an answer.
    const timers = vi.spyOn(globalThis, 'setTimeout').mockImplementation(() => 0)
    const stranger = painter.paint('wanted', svg, { payer: 'another address', hasToken: false })
    const [[endWait]] = timers.mock.calls
    timers.mockRestore()
    expect((await painter.paint('wanted', svg, { payer: ada.id, hasToken: true })).ok).toBe(true)
    endWait()
    expect((await stranger).ok).toBe(true)
  })
})
