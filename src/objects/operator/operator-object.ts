import { DurableObject } from 'cloudflare:workers'
import type { FullProfile } from '../../match/state.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import { pageOf } from '../../protocol/common.ts'
import { isoTime } from '../../protocol/durations.ts'
import type { MatchStatus } from '../../protocol/matches.ts'
import type { Member, MembersQuery, OperatorAction, OperatorLogEntry, Report, Stats } from '../../protocol/operator.ts'
import type { PublicPlayer } from '../../protocol/people.ts'
import type { Outcome } from '../../protocol/refusal.ts'
import { accept, notFound } from '../../protocol/refusal.ts'
import { Database } from '../../runtime/database.ts'
import { Table } from '../../runtime/table.ts'
import type { Env } from '../env.ts'
import { MatchCounts } from './match-counts.ts'
import type { Listing } from './members.ts'
import { Members } from './members.ts'
import type { NewReport } from './reports.ts'
import { Reports } from './reports.ts'

const LOG_TABLE = 'CREATE TABLE log (number INTEGER PRIMARY KEY, json TEXT NOT NULL)'

/** What the operator looks at: the members, the counts, the reports and the log. No move waits for it. */
export class OperatorObject extends DurableObject<Env> {
  readonly #database = new Database(this.ctx.storage)
  readonly #members = new Members(this.#database)
  readonly #matches = new MatchCounts(this.#database)
  readonly #reports = new Reports(this.#database)
  readonly #log = new Table(this.#database, LOG_TABLE)

  noteMember(listing: Listing): void {
    this.#database.transaction(() => this.#members.note(listing))
  }

  noteSeen(player: string): void {
    this.#members.noteSeen(player, Date.now())
  }

  noteMatch(match: string, status: MatchStatus): void {
    this.#database.transaction(() => this.#matches.note(match, status))
  }

  listMembers(query: MembersQuery): Page<Member> {
    return this.#members.list(query)
  }

  listBots(query: PageQuery, viewer: Pick<FullProfile, 'id' | 'blocked'>): Page<PublicPlayer> {
    return this.#members.bots(query, viewer, Date.now())
  }

  suspendedAmong(players: string[]): string[] {
    return this.#members.suspendedAmong(players)
  }

  stats(): Stats {
    const { players, activePlayers, failingMail } = this.#members.counts(Date.now())
    const { cancelled: _, ...matches } = this.#matches.all()
    return { players, activePlayers, matches, openReports: this.#reports.countOpen(), failingMail }
  }

  addReport(report: NewReport): void {
    this.#reports.add(report)
  }

  findReport(id: string): Report | null {
    return this.#reports.find(id)
  }

  listReports(query: PageQuery): Page<Report> {
    return this.#reports.list(query)
  }

  closeReport(id: string, closed: boolean): Outcome<Report> {
    const report = this.#reports.find(id)
    if (!report) return notFound('report')
    if (report.closed !== closed) {
      this.#database.transaction(() => {
        this.#reports.setClosed(id, closed)
        this.record([closed ? 'report-closed' : 'report-reopened'], report.player)
      })
    }
    return accept({ ...report, closed })
  }

  /** A change to another object is recorded before it is made, so that none can go unrecorded. */
  record(actions: OperatorAction[], player: string | null): void {
    for (const action of actions) {
      const entry: OperatorLogEntry = { at: isoTime(Date.now()), action, player }
      this.#log.run('INSERT INTO log VALUES (NULL, ?)', JSON.stringify(entry))
    }
  }

  /** Newest first. */
  listLog({ cursor, limit }: PageQuery): Page<OperatorLogEntry> {
    const rows = this.#log.all<{ number: number; json: string }>(
      'SELECT * FROM log WHERE number < ? ORDER BY number DESC LIMIT ?',
      ...[Number(cursor ?? Number.MAX_SAFE_INTEGER), limit + 1],
    )
    return pageOf(
      rows,
      limit,
      ({ json }): OperatorLogEntry => JSON.parse(json),
      ({ number }) => String(number),
    )
  }
}
