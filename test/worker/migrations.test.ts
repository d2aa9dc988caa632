import { runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { expect, test } from 'vitest'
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
