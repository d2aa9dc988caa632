import type { FullProfile } from '../../match/state.ts'
import type { Database } from '../../runtime/database.ts'
import { Table } from '../../runtime/table.ts'
import type { Member, PairingState, TournamentState } from '../../tournaments/state.ts'

const TABLE = `
  CREATE TABLE head (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
  CREATE TABLE members (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
  CREATE TABLE rounds (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE blocks (player TEXT PRIMARY KEY, revision INTEGER NOT NULL, json TEXT NOT NULL) WITHOUT ROWID`

export interface Stored extends TournamentState {
  /** Rises with each change. */
  revision: number
  /** When its unfinished matches were last asked how they stand. */
  checkedAt: number
}

/** A tournament's rows. It has one for each round, so a result costs no more to store late than early. */
export class TournamentStore {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
  }

  load(): Stored | null {
    const [head] = this.#table.allJson<Omit<Stored, 'members' | 'pairings'>>('SELECT json FROM head')
    if (!head) return null
    return {
      ...head,
      members: this.#table.allJson<Member[]>('SELECT json FROM members')[0] ?? [],
      pairings: this.#table.allJson<PairingState[]>('SELECT json FROM rounds ORDER BY number'),
    }
  }

  save(before: Stored | null, { members, pairings, ...head }: Stored): void {
    const put = (table: string, key: number, value: object): void =>
      this.#table.run(`INSERT OR REPLACE INTO ${table} VALUES (?, ?)`, key, JSON.stringify(value))
    put('head', 1, head)
    if (members !== before?.members) put('members', 1, members)
    for (const [index, round] of pairings.entries())
      if (round !== before?.pairings[index]) put('rounds', index + 1, round)
  }

  blockedBy(player: string): string[] {
    return this.#table.allJson<string[]>('SELECT json FROM blocks WHERE player = ?', player)[0] ?? []
  }

  saveBlocks({ id, revision, blocked }: FullProfile): void {
    this.#table.run(
      'INSERT INTO blocks VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET revision = ?2, json = ?3 WHERE revision < ?2',
      ...[id, revision, JSON.stringify(blocked)],
    )
  }

  forgetBlocks(player: string): void {
    this.#table.run('DELETE FROM blocks WHERE player = ?', player)
  }
}
