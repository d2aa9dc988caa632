import type { FullProfile } from '../../match/state.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import { pageOf } from '../../protocol/common.ts'
import { DAY } from '../../protocol/durations.ts'
import { foldName } from '../../protocol/names.ts'
import type { Member, MembersQuery, Stats } from '../../protocol/operator.ts'
import type { PublicPlayer } from '../../protocol/people.ts'
import { dayOf } from '../../runtime/daily-counts.ts'
import type { Database } from '../../runtime/database.ts'
import { Table } from '../../runtime/table.ts'
import type { Account } from '../player/account/account.ts'
import { describeMember, describeToOthers } from '../player/account/account.ts'

const TABLES = `
  CREATE TABLE members (
    place INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    is_offered INTEGER NOT NULL,
    is_mail_failing INTEGER NOT NULL,
    folded TEXT NOT NULL,
    json TEXT
  );
  CREATE INDEX members_offered ON members (place) WHERE is_offered;
  CREATE VIRTUAL TABLE member_names USING fts5 (pieces, detail = none, columnsize = 0)`

const ACTIVE_FOR = 7 * DAY
const LONGEST_PIECE = 3

/** What a player's object says of itself. */
export interface Listing {
  account: Account
  seenAt: number
  isMailFailing: boolean
  /** For a bot account, which is not offered to these. */
  blocked: string[]
}

/** `json` is null once the account is deleted. Its row stays, so that a late listing cannot bring it back. */
type Row = { place: number; seen_at: number; json: string }
type Kept = Pick<Listing, 'account' | 'blocked'>

/** Each run of so many characters, as a word that the index takes whatever its script. */
function piecesOf(text: string, length: number): string[] {
  const codes = [...text].map((character) => character.codePointAt(0)?.toString(16))
  return codes.slice(length - 1).map((_, at) => codes.slice(at, at + length).join('x'))
}

function accountIn({ json }: Row): Account {
  const { account }: Kept = JSON.parse(json)
  return account
}

/** Every player, newest first. A page and a search read only about as many rows as they give. */
export class Members {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLES)
  }

  note({ account, seenAt, isMailFailing, blocked }: Listing): void {
    const { id, revision, name, bot, invitations, suspended, deleted } = account
    const known = this.#table.first<{ place: number; revision: number; folded: string }>(
      'SELECT place, revision, folded FROM members WHERE id = ?',
      id,
    )
    if (known && known.revision > revision) return
    const [place, folded] = [known?.place ?? this.#freePlace(account.createdAt), foldName(name)]
    const isOffered = bot && invitations === 'anyone' && !suspended
    this.#table.run(
      'INSERT OR REPLACE INTO members VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
      ...[place, id, revision, seenAt, Number(isOffered), Number(isMailFailing), folded],
      deleted ? null : JSON.stringify({ account, blocked } satisfies Kept),
    )
    if (folded === known?.folded) return
    const pieces = Array.from({ length: LONGEST_PIECE }, (_, less) => piecesOf(folded, less + 1)).flat()
    this.#table.run('INSERT OR REPLACE INTO member_names (rowid, pieces) VALUES (?, ?)', place, pieces.join(' '))
  }

  /** It writes one row a day at most, since no index holds the time. */
  noteSeen(id: string, now: number): void {
    this.#table.run('UPDATE members SET seen_at = ? WHERE id = ? AND seen_at < ?', now, id, dayOf(now) * DAY)
  }

  list({ q = '', cursor, limit }: MembersQuery): Page<Member> {
    const rows = this.#find(q, Number(cursor ?? Number.MAX_SAFE_INTEGER), limit + 1)
    return pageOf(
      rows,
      limit,
      (row) => describeMember(accountIn(row), row.seen_at),
      ({ place }) => String(place),
    )
  }

  /** The bot accounts that take invitations, were seen this week, and have no block with the viewer. */
  bots({ cursor, limit }: PageQuery, viewer: Pick<FullProfile, 'id' | 'blocked'>, now: number): Page<PublicPlayer> {
    const rows = this.#table.all<Row>(
      `SELECT * FROM members WHERE is_offered AND place < ? AND seen_at > ?
         AND NOT instr(json -> 'blocked', json_quote(?)) AND NOT instr(?, json_quote(id))
       ORDER BY place DESC LIMIT ?`,
      ...[
        Number(cursor ?? Number.MAX_SAFE_INTEGER),
        now - ACTIVE_FOR,
        viewer.id,
        JSON.stringify(viewer.blocked),
        limit + 1,
      ],
    )
    return pageOf(
      rows,
      limit,
      (row) => describeToOthers(accountIn(row)),
      ({ place }) => String(place),
    )
  }

  suspendedAmong(ids: string[]): string[] {
    const query = `SELECT id FROM members WHERE id IN (SELECT value FROM json_each(?)) AND json ->> '$.account.suspended'`
    return this.#table.all<{ id: string }>(query, JSON.stringify(ids)).map(({ id }) => id)
  }

  counts(now: number): Pick<Stats, 'players' | 'activePlayers' | 'failingMail'> {
    return (
      this.#table.first(
        `SELECT count(*) AS players, total(seen_at > ?) AS activePlayers, total(is_mail_failing) AS failingMail
         FROM members WHERE json IS NOT NULL`,
        now - ACTIVE_FOR,
      ) ?? { players: 0, activePlayers: 0, failingMail: 0 }
    )
  }

  #find(text: string, before: number, most: number): Row[] {
    const [listed, folded] = ['SELECT * FROM members WHERE json IS NOT NULL AND place < ?', foldName(text)]
    if (folded === '') return this.#table.all(`${listed} ORDER BY place DESC LIMIT ?`, before, most)
    const byId = this.#table.all<Row>(`${listed} AND id = ?`, before, text)
    if (byId.length > 0) return byId
    // Each piece is a walk through the index, so none is asked for that its neighbours cover.
    const pieces = piecesOf(folded, Math.min(LONGEST_PIECE, [...folded].length)).filter(
      (_, at, all) => at % LONGEST_PIECE === 0 || at === all.length - 1,
    )
    return this.#table.all(
      `SELECT members.* FROM member_names CROSS JOIN members ON place = member_names.rowid
       WHERE member_names MATCH ? AND member_names.rowid < ? AND instr(folded, ?)
       ORDER BY member_names.rowid DESC LIMIT ?`,
      ...[pieces.join(' '), before, folded, most],
    )
  }

  /** Places go by the time of signing up, so that a player of an earlier release is listed where they belong. */
  #freePlace(createdAt: number): number {
    let place = createdAt * 1000
    while (this.#table.first('SELECT 1 FROM members WHERE place = ?', place)) place += 1
    return place
  }
}
