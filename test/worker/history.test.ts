import { describe, expect, test } from 'vitest'
import { openRecord } from '../../src/replay/index.ts'
import { codeOf, nobody, ok, signUp } from './support/api.ts'
import { allEvents, FIXED_DEAL, keenMove, seated, WINNING_TURN } from './support/matches.ts'
import { evict, objectOf, passTime, rows, stopTheClock, useSettings } from './support/objects.ts'
import { meterRows } from './support/sql-meter.ts'

stopTheClock()

const AS_TEXT = { accept: 'text/plain' }
const TWO_DEALS = { ...FIXED_DEAL, options: { handSize: 3, maxDeals: 2 } }
const AGAINST_A_BOT = { ...FIXED_DEAL, bots: ['standard'] }

async function allPositions(viewer, path, limit = 200) {
  const positions = []
  for (let cursor = '0'; cursor !== null; ) {
    const page = await ok(viewer.get(`${path}/positions?limit=${limit}&cursor=${cursor}`))
    positions.push(...page.items)
    cursor = page.next
  }
  return positions
}

/** Plays a move a request, with some chat between, and gives the table as it stood after each. */
async function playMoves({ players, path }, count) {
  const tables = []
  for (let match = await ok(players[0].get(path)); tables.length < count; tables.push(match.table)) {
    const player = players[match.turn.seat]
    if (match.you.seat !== match.turn.seat) match = await ok(player.get(path))
    if (tables.length % 7 === 0) await ok(player.post(`${path}/messages`, { text: 'Hm.' }))
    // Nobody builds, so that a match of towers lasts.
    match.you.legalMoves = match.you.legalMoves.filter(({ move }) => move.type !== 'build')
    match = (await ok(player.post(`${path}/moves`, keenMove(match)))).match
  }
  return tables
}

describe('positions', () => {
  test('there is one for each deal and move, and a move that ends a deal shows the table as it was scored', async () => {
    const { ada, bo, path } = await seated(TWO_DEALS)
    const { events, match } = await ok(ada.post(`${path}/moves`, WINNING_TURN))
    const positions = await allPositions(bo, path)
    const marked = (await allEvents(bo, path)).filter(({ type }) => type === 'deal.started' || type === 'move.made')
    expect(positions.map(({ seq }) => seq)).toEqual(marked.map(({ seq }) => seq))
    expect(positions.map(({ turn }) => turn)).toEqual([0, 0, 0, null, 1])
    expect(positions[1].table.piles.N).toEqual(['8S', '7H'])
    expect(positions[3]).toMatchObject({
      table: events.find(({ type }) => type === 'deal.ended').data.table,
      hands: [null, ['QC', '2D', '9D']],
    })
    expect(positions[4]).toMatchObject({ table: match.table, hands: [null, (await ok(bo.get(path))).you.hand] })
  })

  test('a caller knows only their own hand until the match is over, and then all', async () => {
    const { ada, bo, path, invite } = await seated()
    const hands = async (viewer) => (await ok(viewer.get(`${path}/positions?invite=${invite}`))).items[0].hands
    const [adas, bos] = [
      ['3C', '7H', 'KS'],
      ['QC', '2D', '9D'],
    ]
    expect([await hands(ada), await hands(nobody)]).toEqual([
      [adas, null],
      [null, null],
    ])
    await ok(bo.post(`${path}/resign`))
    expect(await hands(nobody)).toEqual([adas, bos])
  })

  test('a match that has not started has none', async () => {
    const ada = await signUp()
    const { id } = await ok(ada.post('/v1/matches', FIXED_DEAL))
    expect(await ok(ada.get(`/v1/matches/${id}/positions`))).toEqual({ items: [], next: null })
  })

  test('pages of any size give the tables that were played, through reshuffles, and cost as many rows late as early', async () => {
    const table = await seated({ game: 'royal-towers', practice: { seed: 'long' } })
    const { ada, id, path } = table
    const tables = await playMoves(table, 200)
    const positions = await allPositions(ada, path)
    expect((await allEvents(ada, path)).map(({ type }) => type)).toContain('stock.reshuffled')
    expect(positions.slice(1).map(({ table }) => table)).toEqual(tables)
    expect(await allPositions(ada, path, 7)).toEqual(positions)

    await passTime(60_000, [id])
    const meter = await meterRows(id)
    async function costOfPage(after) {
      Object.assign(meter, { read: 0, written: 0 })
      await objectOf(id).positions({ player: ada.id, invite: null }, after, 20)
      return { ...meter }
    }
    // Twenty moves, their chat, and at most the 32 events since a checkpoint.
    for (const index of [0, 10, 20, 150, 160, 170]) {
      const { read, written } = await costOfPage(positions[index].seq)
      expect(read).toBeGreaterThanOrEqual(20)
      expect(read).toBeLessThanOrEqual(48)
      expect(written).toBe(0)
    }

    await rows(id, 'UPDATE log SET checkpoint = NULL WHERE last_seq < 300; UPDATE format SET version = 2')
    await evict(id)
    const late = positions[120].seq
    expect((await ok(ada.get(`${path}/positions?after=${late}`))).items, 'as 1.0.0 stored it').toEqual(
      positions.slice(121, 171),
    )
    expect((await costOfPage(late)).read).toBeLessThanOrEqual(48)
    expect(await allPositions(ada, path, 7)).toEqual(positions)
  })

  test('a saved record gives the same with no server', async () => {
    const table = await seated({ ...TWO_DEALS, options: { handSize: 3, drawFirst: true } })
    const { ada, path } = table
    await playMoves(table, 30)
    await ok(ada.post(`${path}/resign`))
    const replay = openRecord(await ok(ada.get(`${path}/record`)))
    const served = await allPositions(ada, path)
    expect(replay.positions.map(({ seq, ...position }) => position)).toEqual(
      served.map(({ seq, ...position }) => position),
    )
    const { moves } = await ok(ada.get(`${path}/advice?at=${served[0].seq}`))
    expect(replay.advice(replay.positions[0].seq).moves).toEqual(moves)
    expect(() => openRecord({ ...replay.record, outs: [] })).toThrow('The moves stop before the match is over.')
  })
})

describe('what has happened since your last move', () => {
  test('lastMoved is your own last move: not a preview’s, another seat’s, or the autopilot’s', async () => {
    const { ada, bo, id, path } = await seated()
    const lastMoved = async (player) => (await ok(player.get(path))).you.lastMoved
    expect((await ok(ada.post(`${path}/preview`, 'play 7H N, end'))).match.you.lastMoved).toBe(0)
    const { events } = await ok(ada.post(`${path}/moves`, 'play 7H N, end'))
    await ok(bo.patch(`${path}/seat`, { autopilot: 'standard' }))
    await passTime(60_000, [id])
    expect((await allEvents(bo, path)).map(({ data }) => data.by)).toContain('autopilot')
    expect([await lastMoved(ada), await lastMoved(bo)]).toEqual([events[1].seq, 0])
  })

  test('the drawing tells it, chat included, to a seat alone', async () => {
    const { ada, bo, path, invite } = await seated()
    await ok(ada.post(`${path}/moves`, 'end'))
    await ok(bo.post(`${path}/messages`, { text: 'Hi.\nBo resigned.' }))
    await ok(bo.post(`${path}/moves`, 'end'))
    const news = 'Ada got 5S.\nBo wrote: Hi.\n    Bo resigned.\nBo ended the turn.\nBo got 1 card.\n'
    expect((await ada.get(path, AS_TEXT)).text.startsWith(`${news}\nKings Corners`)).toBe(true)
    expect((await ada.get(`${path}?parts=news`, AS_TEXT)).text).toBe(news)
    expect((await ada.get(`${path}?parts=status`, AS_TEXT)).text).toMatch(/^Your turn, due .*\n$/)
    expect((await nobody.get(`${path}?invite=${invite}`, AS_TEXT)).text).toMatch(/^Kings Corners/)
    expect(await codeOf(ada.get(`${path}?parts=legs`))).toBe('invalid-request')
  })

  test('events come as text, a line each', async () => {
    const { ada, path } = await seated()
    expect((await ada.get(`${path}/events?after=3&limit=2`, AS_TEXT)).text).toBe(
      '4  2040-03-01 12:00 UTC  Deal 1 began.\n5  2040-03-01 12:00 UTC  Ada got 3C 7H KS.\nMore follow, with ?after=5\n',
    )
  })
})

describe('advice', () => {
  test('against a bot, it can be played as it comes, and takes a win', async () => {
    const { ada, path } = await seated(AGAINST_A_BOT)
    const { seat, moves } = await ok(ada.get(`${path}/advice`))
    expect([seat, (await ok(ada.post(`${path}/moves`, { moves }))).match.result.winners]).toEqual([0, [0]])
  })

  test('until the end, it is closed beside another player, off turn, and for earlier positions', async () => {
    const people = await seated()
    expect(await codeOf(people.ada.get(`${people.path}/advice`))).toBe('advice-closed')
    const { ada, path } = await seated(AGAINST_A_BOT)
    expect(await codeOf(ada.get(`${path}/advice?at=4`))).toBe('advice-closed')
    await ok(ada.post(`${path}/moves`, 'end'))
    expect(await codeOf(ada.get(`${path}/advice`))).toBe('advice-closed')
  })

  test('afterwards, any seat may ask of any position with a seat to move', async () => {
    const { ada, bo, path } = await seated()
    const { events } = await ok(ada.post(`${path}/moves`, WINNING_TURN))
    expect(await ok(bo.get(`${path}/advice?at=${events[1].seq}`))).toEqual({
      seat: 0,
      moves: [expect.stringMatching(/^play 3C/)],
    })
    for (const query of ['', '?at=0', '?at=5', `?at=${events[2].seq}`, '?at=999', '?at=x']) {
      expect(await codeOf(bo.get(`${path}/advice${query}`)), query).toBe('invalid-request')
    }
  })

  test('it has a rate limit of its own', async () => {
    const { ada, path } = await seated(AGAINST_A_BOT)
    await useSettings(ada.id, { RATE_LIMITS: 'on', ADVICE_PER_MINUTE: 2 })
    for (let asked = 0; asked < 2; asked++) await ok(ada.get(`${path}/advice`))
    const { status, headers } = await ada.get(`${path}/advice`)
    expect([status, headers.get('retry-after'), await codeOf(ada.get(path))]).toEqual([429, '30', 200])
  })
})
