import type { NewMatch } from '../../match/create.ts'
import { LONGEST_WAIT_FOR_OPPONENT } from '../../match/deadlines.ts'
import type { FullProfile } from '../../match/state.ts'
import type { Match } from '../../protocol/matches.ts'
import { accept, type Outcome, type Refusal } from '../../protocol/refusal.ts'
import type { Database } from '../../runtime/database.ts'
import { logFault } from '../../runtime/log.ts'
import { Table } from '../../runtime/table.ts'
import { inTime } from '../../runtime/timeout.ts'
import type { Caller, Keyed, Polled } from '../caller.ts'
import type { Env } from '../env.ts'
import { matchAt } from '../ids.ts'
import type { Standings } from './standings.ts'

const SEEKS_TABLE = `
  CREATE TABLE seeks (
    player TEXT PRIMARY KEY,
    match_id TEXT NOT NULL,
    rating REAL NOT NULL,
    at INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    bot INTEGER NOT NULL,
    blocked TEXT NOT NULL
  ) WITHOUT ROWID`
const KEYS_TABLE = `
  CREATE TABLE finds (key TEXT PRIMARY KEY, match_id TEXT NOT NULL, at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX finds_by_age ON finds (at)`

// More than one is tried only while the list is behind.
const MOST_TRIED = 20

type Seek = { player: string; match_id: string }

function termsOf({ revision, bot, blocked }: FullProfile): SqlStorageValue[] {
  return [revision, Number(bot), JSON.stringify(blocked)]
}

export interface Search {
  caller: Caller & { player: string }
  /** The request's idempotency key, made the player's own. */
  key: string | null
  /** The match to open if nobody is waiting, or why the player may enter no new one. */
  entry: { ok: true; value: { profile: FullProfile; opening: NewMatch } } | Refusal
}

/**
 * Brings together those who are looking for an opponent. Its list only says where to look: each match is asked whether
 * it still waits, and decides whom it seats. So it does no harm that word of a leaving or a block comes late.
 */
export class Matchmaker {
  readonly #env: Env
  readonly #standings: Standings
  readonly #seeks: Table
  readonly #keys: Table
  #lastSearch: Promise<unknown> = Promise.resolve()

  constructor(database: Database, standings: Standings, env: Env) {
    this.#env = env
    this.#standings = standings
    this.#seeks = new Table(database, SEEKS_TABLE)
    this.#keys = new Table(database, KEYS_TABLE)
  }

  /** One at a time, so that two who ask at once meet. `replayed` says that the player was in the match already. */
  find(search: Search): Promise<Outcome<Keyed<Match>>> {
    const found = this.#lastSearch.then(() => this.#find(search))
    this.#lastSearch = found.catch(() => {})
    return found
  }

  /** From a match whose host has changed their profile, or with null from one that waits no more. */
  noteSeek(match: string, host: FullProfile | null): void {
    if (!host) this.#seeks.run('DELETE FROM seeks WHERE match_id = ?', match)
    else
      this.#seeks.run(
        'UPDATE seeks SET (revision, bot, blocked) = (?1, ?2, ?3) WHERE player = ?4 AND revision < ?1',
        ...[...termsOf(host), host.id],
      )
  }

  async #find({ caller, key, entry }: Search): Promise<Outcome<Keyed<Match>>> {
    const stale = Date.now() - LONGEST_WAIT_FOR_OPPONENT
    this.#keys.run('DELETE FROM finds WHERE at < ?', stale)
    this.#seeks.run('DELETE FROM seeks WHERE at < ?', stale)
    const earlier = await this.#earlier(caller, key)
    if (earlier) return accept({ answer: earlier, replayed: true })
    if (!entry.ok) return entry
    const { profile, opening } = entry.value
    const { rating } = this.#standings.strengthOf(profile.id)
    const nearest = this.#seeks.all<Seek>(
      `SELECT player, match_id FROM seeks
       WHERE bot = ? AND NOT instr(?, json_quote(player)) AND NOT instr(blocked, json_quote(?))
       ORDER BY abs(rating - ?), at LIMIT ?`,
      ...[Number(profile.bot), JSON.stringify(profile.blocked), profile.id, rating, MOST_TRIED],
    )
    for (const seek of nearest) {
      const joined = await this.#join(seek, caller, profile, key)
      if (joined) return accept({ answer: joined, replayed: false })
    }
    this.#seeks.run(
      'INSERT INTO seeks VALUES (?, ?, ?, ?, ?, ?, ?)',
      ...[profile.id, opening.id, rating, Date.now(), ...termsOf(profile)],
    )
    this.#noteKey(key, opening.id)
    return accept(await inTime<Keyed<Match>>(matchAt(this.#env, opening.id).create(opening, caller)))
  }

  /** The match in which this request seated the player before, or else their own that still waits. */
  async #earlier(caller: Search['caller'], key: string | null): Promise<Match | null> {
    const tried = this.#keys.first<{ match_id: string }>('SELECT match_id FROM finds WHERE key = ?', key)
    const seated = tried && (await this.#view(tried.match_id, caller))
    if (seated?.you) return seated
    const seek = this.#seeks.first<Seek>('SELECT player, match_id FROM seeks WHERE player = ?', caller.player)
    const waiting = seek && (await this.#stillWaiting(seek, caller))
    if (waiting) this.#noteKey(key, waiting.id)
    return waiting
  }

  async #join(seek: Seek, caller: Caller, profile: FullProfile, key: string | null): Promise<Match | null> {
    // One match that cannot be reached must not stop every search.
    const waiting = await this.#stillWaiting(seek, caller).catch((error) => logFault('seek.failed', error))
    if (!waiting?.invite || Boolean(waiting.seats[waiting.host]?.botAccount) !== profile.bot) return null
    // First, so that a repeat finds the seat even if this answer is lost.
    this.#noteKey(key, waiting.id)
    const invited = { ...caller, invite: waiting.invite.code }
    const joined = await inTime<Outcome<Match>>(matchAt(this.#env, waiting.id).join(invited, profile, undefined))
    if (!joined.ok) return null
    this.#drop(seek)
    return joined.value
  }

  /** The match as its host sees it. One that waits no more leaves the list. */
  async #stillWaiting(seek: Seek, caller: Caller): Promise<Match | null> {
    const match = await this.#view(seek.match_id, { ...caller, player: seek.player })
    if (match?.status === 'waiting') return match
    this.#drop(seek)
    return null
  }

  async #view(id: string, caller: Caller): Promise<Match | null> {
    const seen = await inTime<Outcome<Polled<Match>>>(matchAt(this.#env, id).view(caller))
    return seen.ok ? seen.value.answer : null
  }

  #noteKey(key: string | null, match: string): void {
    if (key !== null) this.#keys.run('INSERT OR REPLACE INTO finds VALUES (?, ?, ?)', key, match, Date.now())
  }

  #drop({ player }: Seek): void {
    this.#seeks.run('DELETE FROM seeks WHERE player = ?', player)
  }
}
