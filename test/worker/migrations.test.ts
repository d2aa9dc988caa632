import { expect, test } from 'vitest'
import { Inbox } from '../../src/objects/player/inbox/inbox.ts'
import { PLAYER_MIGRATIONS } from '../../src/objects/player/migrations/all.ts'
import { Database } from '../../src/runtime/database.ts'
import { Table } from '../../src/runtime/table.ts'
import { inEmptyObject, PLAYER_TABLES, storedAs } from './support/formats.ts'

const FIRST = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept')"
const SECOND = 'ALTER TABLE notes ADD COLUMN stars INTEGER DEFAULT 3'
const NOTES = 'CREATE TABLE notes (text TEXT, stars INTEGER DEFAULT 3)'

const notesIn = (storage, migrations) => new Table(new Database(storage, migrations), NOTES)
const tablesIn = ({ sql }) =>
  sql
    .exec("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf*'")
    .toArray()
    .map(({ name }) => name)

test('migrations run in order, once each, when an object is next opened', () =>
  inEmptyObject((storage) => {
    storedAs(storage, FIRST)
    for (let opened = 0; opened < 2; opened++)
      expect(notesIn(storage, [SECOND]).all('SELECT * FROM notes')).toEqual([{ text: 'kept', stars: 3 }])
  }))

test('a migration that fails leaves the data as it was', () =>
  inEmptyObject((storage) => {
    storedAs(storage, FIRST)
    expect(() => new Database(storage, [SECOND, 'DROP TABLE missing']).exists).toThrow('no such table')
    expect(notesIn(storage, []).all('SELECT * FROM notes')).toEqual([{ text: 'kept' }])
  }))

test('a table is made by its first row, at the latest format, and by nothing else', () =>
  inEmptyObject((storage) => {
    const notes = notesIn(storage, [SECOND])
    notes.run('DELETE FROM notes')
    expect([notes.count('notes'), notes.first('SELECT * FROM notes'), tablesIn(storage)]).toEqual([0, null, []])
    notes.run("INSERT INTO notes (text) VALUES ('new')")
    expect(notesIn(storage, [SECOND]).all('SELECT * FROM notes')).toEqual([{ text: 'new', stars: 3 }])
  }))

test('a table whose making is undone is made again', () =>
  inEmptyObject((storage) => {
    const database = new Database(storage)
    const notes = new Table(database, NOTES)
    const add = () => notes.run("INSERT INTO notes (text) VALUES ('new')")
    expect(() => database.transaction(() => add() ?? database.execute('SELECT * FROM missing'))).toThrow(
      'no such table',
    )
    expect([notes.count('notes'), database.exists]).toEqual([0, false])
    add()
    expect(notes.count('notes')).toBe(1)
  }))

test('a crowded inbox in format 1 finds a match without reading the others, once it is migrated', () =>
  inEmptyObject((storage) => {
    const old = storedAs(storage, PLAYER_TABLES)
    for (let change = 1; change <= 200; change++)
      old.execute("INSERT INTO open_matches VALUES (?1, ?2, ?1, 'active', 2, -?1, 0, 0, '{}')", change, `m_${change}`)
    let rowsRead = 0
    const exec = (...args) => {
      const cursor = storage.sql.exec(...args)
      const rows = cursor.toArray()
      rowsRead += cursor.rowsRead
      return { toArray: () => rows }
    }
    const database = new Database(
      { sql: { exec }, transactionSync: (work) => storage.transactionSync(work) },
      PLAYER_MIGRATIONS,
    )
    expect(database.exists).toBe(true)

    rowsRead = 0
    expect(new Inbox(database).revisionOf('m_200')).toBe(200)
    expect(rowsRead).toBeLessThan(5)
  }))
