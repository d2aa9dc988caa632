/** As much of an object's storage as `Database` uses. */
export function storageOf(sqlite) {
  const run = (query, values) => (/;\s*\S/.test(query) ? sqlite.exec(query) : sqlite.prepare(query).all(...values))
  return {
    sql: { exec: (query, ...values) => ({ toArray: () => run(query, values) ?? [] }) },
    transactionSync(work) {
      sqlite.exec('BEGIN')
      try {
        const value = work()
        sqlite.exec('COMMIT')
        return value
      } catch (error) {
        sqlite.exec('ROLLBACK')
        throw error
      }
    },
  }
}
