import { onTestFinished, vi } from 'vitest'
import { inside } from './objects.ts'

/** Counts the rows that every object's SQL reads and writes from now on, as SQLite reports them. */
export async function meterRows(id) {
  const prototypes = []
  await inside(id, ({ storage }) => void prototypes.push(Object.getPrototypeOf(storage.sql)))
  const [prototype] = prototypes
  const { exec } = prototype
  const rows = { read: 0, written: 0, stop: () => spy.mockRestore() }
  const spy = vi.spyOn(prototype, 'exec').mockImplementation(function (...args) {
    const cursor = exec.apply(this, args)
    const found = cursor.toArray()
    rows.read += cursor.rowsRead
    rows.written += cursor.rowsWritten
    return { toArray: () => found, rowsRead: cursor.rowsRead, rowsWritten: cursor.rowsWritten }
  })
  onTestFinished(() => spy.mockRestore())
  return rows
}
