import { SECOND } from '../../protocol/durations.ts'
import type { Database } from '../../runtime/database.ts'
import type { Host } from '../../runtime/host.ts'
import { logFault } from '../../runtime/log.ts'
import { backOff, type Task } from '../../runtime/scheduler.ts'
import { Table } from '../../runtime/table.ts'

const TABLE = `
  CREATE TABLE calls (
    number INTEGER PRIMARY KEY,
    recipient TEXT NOT NULL UNIQUE,
    changes INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    failures INTEGER NOT NULL
  );
  CREATE INDEX calls_due ON calls (due_at)`

type PendingCall = { recipient: string; changes: number; failures: number }

/** Fewer than the 50 calls that one invocation may make on Cloudflare's free plan. The next alarm goes on. */
export const CALLS_PER_RUN = 25
const BUSY_WAIT = SECOND
// Each call sets off about twice its own work, as a new match tells its players.
const REST = { perCall: 3, least: 5, most: 500 }

/**
 * Who has yet to hear from a tournament. A call carries all that its recipient needs, as it is at that time, so one is
 * enough for any number of changes. They go one at a time, so that a round of 128 matches holds nobody else up.
 */
export class TournamentOutbox implements Task {
  readonly name = 'tournament-outbox'
  readonly #table: Table
  readonly #tell: (recipient: string) => Promise<void>
  readonly #rests: boolean
  #running: Promise<void> | null = null

  constructor(database: Database, { sharesOneThread }: Host, tell: (recipient: string) => Promise<void>) {
    this.#table = new Table(database, TABLE)
    this.#tell = tell
    this.#rests = sharesOneThread
  }

  /** Call it in the transaction that stores the change. */
  add(recipients: string[], dueAt: number): void {
    for (const recipient of new Set(recipients)) {
      this.#table.run(
        `INSERT INTO calls (recipient, changes, due_at, failures) VALUES (?1, 1, ?2, 0)
         ON CONFLICT (recipient) DO UPDATE SET changes = changes + 1, due_at = min(due_at, ?2)`,
        ...[recipient, dueAt],
      )
    }
  }

  dueAt(now: number): number | null {
    const due = this.#table.first<{ due: number | null }>('SELECT min(due_at) AS due FROM calls')?.due ?? null
    return due !== null && this.#running ? Math.max(due, now + BUSY_WAIT) : due
  }

  run(): Promise<void> {
    this.#running ??= this.#makeSome().finally(() => {
      this.#running = null
    })
    return this.#running
  }

  /** Out of turn, for someone who is waiting for an answer and will look at their list next. */
  async tellNow(recipient: string): Promise<void> {
    const call = this.#table.first<PendingCall>('SELECT * FROM calls WHERE recipient = ?', recipient)
    if (call) await this.#make(call)
  }

  async #makeSome(): Promise<void> {
    for (let made = 0; made < CALLS_PER_RUN; made++) {
      const began = Date.now()
      const query = 'SELECT * FROM calls WHERE due_at <= ? ORDER BY due_at, number LIMIT 1'
      const call = this.#table.first<PendingCall>(query, began)
      if (!call) return
      await this.#make(call)
      // Calls that follow each other without a rest would keep a shared thread from reading any other request.
      const rest = Math.min(REST.most, Math.max(REST.least, REST.perCall * (Date.now() - began)))
      if (this.#rests) await new Promise((resolve) => setTimeout(resolve, rest))
    }
  }

  async #make({ recipient, changes, failures }: PendingCall): Promise<void> {
    try {
      await this.#tell(recipient)
      // A change that came meanwhile needs another call.
      this.#table.run('DELETE FROM calls WHERE recipient = ? AND changes = ?', recipient, changes)
    } catch (error) {
      logFault('tournament-call.failed', error, { recipient })
      const dueAt = Date.now() + backOff(failures)
      this.#table.run('UPDATE calls SET failures = ?, due_at = ? WHERE recipient = ?', failures + 1, dueAt, recipient)
    }
  }
}
