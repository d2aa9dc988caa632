import { DatabaseSync } from 'node:sqlite'

const toSqlite = (value) => (value instanceof ArrayBuffer ? new Uint8Array(value) : value)

function fromSqlite(found) {
  const row = { ...found }
  for (const name in row) if (row[name] instanceof Uint8Array) row[name] = row[name].slice().buffer
  return row
}

// A class, as in workerd, so that a test can patch every object's queries at once.
class Sql {
  #sqlite
  #prepared = new Map()

  constructor(sqlite) {
    this.#sqlite = sqlite
  }

  exec(query, ...values) {
    const isScript = /;\s*\S/.test(query)
    if (/\b(ALTER|DROP) /.test(query)) this.#prepared.clear()
    if (isScript) this.#sqlite.exec(query)
    const rows = isScript
      ? []
      : this.#prepare(query)
          .all(...values.map(toSqlite))
          .map(fromSqlite)
    return {
      toArray: () => rows,
      one() {
        if (rows.length !== 1) throw new Error(`Expected one row, and got ${rows.length}.`)
        return rows[0]
      },
      get rowsRead() {
        throw new Error('Only workerd counts rows. This test belongs in test/worker.')
      },
    }
  }

  #prepare(query) {
    // A pragma is answered as it is prepared.
    if (query.startsWith('PRAGMA')) return this.#sqlite.prepare(query)
    return this.#prepared.get(query) ?? this.#prepared.set(query, this.#sqlite.prepare(query)).get(query)
  }
}

/** An object's SQL storage, on Node's SQLite. */
export function storageOf(sqlite = new DatabaseSync(':memory:')) {
  return {
    sql: new Sql(sqlite),
    transactionSync(work) {
      sqlite.exec('SAVEPOINT work')
      try {
        return work()
      } catch (error) {
        sqlite.exec('ROLLBACK TO work')
        throw error
      } finally {
        sqlite.exec('RELEASE work')
      }
    },
  }
}
