import { type Page, pageOf } from '../../../protocol/common.ts'
import type { OwnTournament, TournamentsQuery } from '../../../protocol/tournaments.ts'
import type { Database } from '../../../runtime/database.ts'
import { Table } from '../../../runtime/table.ts'
import { FIRST_UNFINISHED_PLACE, placeOf } from '../../../tournaments/view.ts'
import type { TournamentUpdate } from '../../updates.ts'

// `told` is the revision of the player's profile that the tournament is known to have, or null if it needs none.
// A row that has no place stays, so that a late update cannot list the tournament again.
const TABLE = `
  CREATE TABLE tournaments (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, told INTEGER, place TEXT, json TEXT);
  CREATE INDEX tournaments_listed ON tournaments (place) WHERE place IS NOT NULL;
  CREATE INDEX tournaments_told ON tournaments (told) WHERE told IS NOT NULL`

/** The tournaments that a player plays or organises, as each last described itself. */
export class OwnTournaments {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
  }

  /** Gives the entry that the update replaced, or null if the update brings nothing new. */
  receive({ id, revision, entry }: TournamentUpdate, profileRevision: number): { before: OwnTournament | null } | null {
    const known = this.#table.first<{ revision: number; told: number | null; json: string | null }>(
      'SELECT revision, told, json FROM tournaments WHERE id = ?',
      id,
    )
    if (known && known.revision >= revision) return null
    const listing = entry ? [known?.told ?? profileRevision, placeOf(entry), JSON.stringify(entry)] : [null, null, null]
    this.#table.run('INSERT OR REPLACE INTO tournaments VALUES (?, ?, ?, ?, ?)', id, revision, ...listing)
    return { before: JSON.parse(known?.json ?? 'null') }
  }

  list({ cursor, limit }: TournamentsQuery): Page<OwnTournament> {
    const query = 'SELECT json FROM tournaments WHERE place < ? ORDER BY place DESC LIMIT ?'
    return pageOf(this.#table.allJson<OwnTournament>(query, cursor ?? 'z', limit + 1), limit, (entry) => entry, placeOf)
  }

  unfinished(): OwnTournament[] {
    return this.#table.allJson('SELECT json FROM tournaments WHERE place >= ?', FIRST_UNFINISHED_PLACE)
  }

  /** Those that know only an older profile, unfinished ones first. */
  behind(profileRevision: number, withPast: boolean, most: number): string[] {
    const ids = (where: string, ...values: SqlStorageValue[]): string[] =>
      this.#table
        .all<{ id: string }>(`SELECT id FROM tournaments ${where} LIMIT ?`, ...values, most)
        .map(({ id }) => id)
    const any = ids('WHERE told < ?', profileRevision)
    if (any.length === 0) return any
    const unfinished = ids('WHERE +told < ? AND place >= ?', profileRevision, FIRST_UNFINISHED_PLACE)
    return [...new Set([...unfinished, ...(withPast ? any : [])])].slice(0, most)
  }

  noteTold(id: string, profileRevision: number): void {
    this.#table.run('UPDATE tournaments SET told = ?2 WHERE id = ?1 AND told < ?2', id, profileRevision)
  }

  /** For a tournament whose storage has been lost. If it is restored, its next change lists it again. */
  drop(id: string): void {
    this.#table.run('DELETE FROM tournaments WHERE id = ?', id)
  }

  /** Leaves only the ids of those that have yet to hear that the account is gone. */
  forgetEntries(): void {
    this.#table.run('UPDATE tournaments SET json = NULL')
  }

  erase(): void {
    this.#table.drop()
  }
}
