import { DatabaseSync } from 'node:sqlite'
import { storageOf } from '../../unit/support/storage.ts'

const TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"

/** An object's whole storage. `onAlarmSet` is told of each new time of its alarm, or null. */
export function objectStorage(onAlarmSet) {
  const sqlite = new DatabaseSync(':memory:')
  const values = new Map()
  let alarm = null
  const setAlarm = async (at) => {
    alarm = at
    onAlarmSet(at)
  }
  return {
    ...storageOf(sqlite),
    kv: {
      get: (key) => structuredClone(values.get(key)),
      put: (key, value) => void values.set(key, structuredClone(value)),
    },
    getAlarm: async () => alarm,
    setAlarm: (at) => setAlarm(Number(at)),
    deleteAlarm: () => setAlarm(null),
    sync: async () => {},
    deleteAll() {
      for (const { name } of sqlite.prepare(TABLES).all()) sqlite.exec(`DROP TABLE "${name}"`)
      values.clear()
      return setAlarm(null)
    },
  }
}
