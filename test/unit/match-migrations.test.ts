import { describe, expect, test } from 'vitest'
import { Catalogue } from '../../src/games/catalogue.ts'
import { positionsOf } from '../../src/match/positions.ts'
import { openSeat } from '../../src/match/seats.ts'
import { summaryOf } from '../../src/match/view.ts'
import { LOBBY_MIGRATIONS } from '../../src/objects/lobby/migrations.ts'
import { MatchStore } from '../../src/objects/match/match-store.ts'
import { matchMigrations } from '../../src/objects/match/migrations.ts'
import { StoredHistory } from '../../src/objects/match/stored-history.ts'
import { summarySchema } from '../../src/protocol/matches.ts'
import { Database } from '../../src/runtime/database.ts'
import { dataOf, inEachObject, RELEASES } from '../e2e/support/released.ts'
import { GAMES } from '../games/catalogues.ts'
import { tricks } from '../games/tricks.ts'
import { storageOf } from './support/storage.ts'

const inEach = (kind, version, work) =>
  inEachObject(dataOf(version, {}), (sqlite, name) => (name.includes(kind) ? [work(sqlite)] : [])).flat()

function opened(sqlite, games = GAMES) {
  const database = new Database(storageOf(sqlite), matchMigrations(games))
  const store = new MatchStore(database)
  return { store, history: new StoredHistory(store), match: store.load().match }
}

const fieldsOf = (value) => Object.keys(value).sort()

describe.each(RELEASES)('once migrated, what version %s stored', (version) => {
  test('has every field of a match and its seats, and has lost no value', () => {
    const matches = inEach('MatchObject', version, (sqlite) => {
      const before = JSON.parse(sqlite.prepare('SELECT json FROM state').get().json)
      const { match } = opened(sqlite)
      expect(match).toMatchObject({ barred: [], ...before })
      for (const seat of match.seats) expect(fieldsOf(seat)).toEqual(fieldsOf(openSeat()))
      return summarySchema.parse(summaryOf(GAMES.of(match), match))
    })
    expect(matches.length).toBeGreaterThan(3)
  })

  test('gives each position from a checkpoint, just as from the start', () => {
    const lengths = inEach('MatchObject', version, (sqlite) => {
      const { store, history, match } = opened(sqlite)
      const game = GAMES.of(match)
      const all = positionsOf(game, match, store.events(0, match.lastEvent))
      for (const position of all) expect(history.positions(game, match, position.seq - 1, 1)).toEqual([position])
      return match.lastEvent
    })
    expect(Math.max(...lengths)).toBeGreaterThan(64)
  })

  test('lists whole summaries in the lobby', () => {
    const listed = inEach('LobbyObject', version, (sqlite) =>
      new Database(storageOf(sqlite), LOBBY_MIGRATIONS).exists
        ? sqlite
            .prepare('SELECT json FROM matches WHERE place IS NOT NULL')
            .all()
            .map(({ json }) => JSON.parse(json))
        : [],
    ).flat()
    expect(listed).not.toEqual([])
    for (const summary of listed) expect(summarySchema.parse(summary)).toEqual(summary)
  })
})

test.each([
  ['1.0.0', {}, {}],
  ['1.1.0', { rulesVersion: 2 }, { replaces: 'm_cancelled' }],
])('a rematch that %s left pending is whole, and keeps what it had', (version, ofFounding, ofPlan) => {
  const plans = inEach('MatchObject', version, (sqlite) => {
    const { seats, clock } = JSON.parse(sqlite.prepare('SELECT json FROM state').get().json)
    const plan = { founding: { id: 'm_next', settings: { clock }, seats, host: 0, ...ofFounding }, dueAt: 5, ...ofPlan }
    sqlite.prepare('UPDATE state SET rematch_plan = ?').run(JSON.stringify(plan))
    const whole = seats.map((seat) => ({
      readThrough: 0,
      lastMoved: 0,
      muted: false,
      blocked: [],
      botAccount: false,
      bankUsed: 0,
      bankDraw: null,
      turns: { onTime: 0, missed: 0 },
      ...seat,
    }))
    expect(opened(sqlite).store.pendingRematch()).toEqual({
      replaces: null,
      ...plan,
      founding: {
        rulesVersion: 1,
        ...plan.founding,
        settings: { clock: { ...clock, bankSeconds: 0 }, rated: false },
        seats: whole,
      },
    })
    return plan
  })
  expect(plans).not.toEqual([])
})

test('a server without the game leaves a match of 1.0.0 as it is, for one that has the game', () => {
  const refused = inEach('MatchObject', '1.0.0', (sqlite) => {
    const state = () => sqlite.prepare('SELECT * FROM state, format').get()
    const before = state()
    if (JSON.parse(before.json).lastEvent < 32) return false
    expect(() => opened(sqlite, new Catalogue([tricks]))).toThrow('It is kept as it is')
    expect(state()).toEqual(before)
    return opened(sqlite).match.barred.length === 0
  })
  expect(refused).toContain(true)
})
