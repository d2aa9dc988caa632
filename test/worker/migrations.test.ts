import { runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { expect, test } from 'vitest'
import { Inbox } from '../../src/objects/player/inbox.ts'
import { PLAYER_MIGRATIONS } from '../../src/objects/player/migrations.ts'
import { Database } from '../../src/runtime/database.ts'

const FIRST = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept')"
const SECOND = 'ALTER TABLE notes ADD COLUMN stars INTEGER DEFAULT 3'

const inEmptyObject = (work) =>
  runInDurableObject(env.LOBBY.getByName(crypto.randomUUID()), (_, { storage }) => work(storage))

test('migrations run in order, once each, when an object is next opened', () =>
  inEmptyObject((storage) => {
    new Database(storage, [FIRST]).create(() => {})
    expect(new Database(storage, [FIRST, SECOND]).exists).toBe(true)
    expect(new Database(storage, [FIRST, SECOND]).all('SELECT * FROM notes')).toEqual([{ text: 'kept', stars: 3 }])
  }))

test('a migration that fails leaves the data as it was', () =>
  inEmptyObject((storage) => {
    new Database(storage, [FIRST]).create(() => {})
    expect(() => new Database(storage, [FIRST, SECOND, 'DROP TABLE missing']).exists).toThrow('no such table')
    expect(new Database(storage, [FIRST]).all('SELECT * FROM notes')).toEqual([{ text: 'kept' }])
  }))

test('a crowded inbox in format 1 finds a match without reading the others, once it is migrated', () =>
  inEmptyObject((storage) => {
    const old = new Database(storage, PLAYER_MIGRATIONS.slice(0, 1))
    old.create(() => {
      for (let change = 1; change <= 200; change++)
        old.run("INSERT INTO open_matches VALUES (?1, ?2, ?1, 'active', 2, -?1, 0, 0, '{}')", change, `m_${change}`)
    })
    const counted = { rowsRead: 0, rowsWritten: 0 }
    const database = new Database(storage, PLAYER_MIGRATIONS, { count: (kind, units) => (counted[kind] += units) })
    expect(database.exists).toBe(true)

    counted.rowsRead = 0
    expect(new Inbox(database).revisionOf('m_200')).toBe(200)
    expect(counted.rowsRead).toBeLessThan(5)
  }))
