import { runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { Database } from '../../../src/runtime/database.ts'

// The tables as 1.0.0 made them.
const INBOX_COLUMNS = `
  change INTEGER PRIMARY KEY,
  match_id TEXT NOT NULL UNIQUE,
  revision INTEGER NOT NULL,
  status TEXT NOT NULL,
  urgency INTEGER NOT NULL,
  place INTEGER NOT NULL,
  heard INTEGER NOT NULL,
  late_call INTEGER NOT NULL,
  json TEXT`
export const DELIVERY_TABLES = `
  CREATE TABLE endpoints (id TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE deliveries (
    slot INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    endpoint TEXT NOT NULL,
    type TEXT NOT NULL,
    seq INTEGER,
    match_id TEXT,
    turn INTEGER,
    outdated INTEGER NOT NULL,
    status TEXT NOT NULL,
    attempts TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    letter TEXT NOT NULL
  );
`
export const PLAYER_TABLES = `CREATE TABLE account (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
   CREATE TABLE tokens (
     number INTEGER PRIMARY KEY,
     id TEXT NOT NULL,
     hash TEXT NOT NULL,
     name TEXT NOT NULL,
     scope TEXT NOT NULL,
     match_id TEXT,
     created_at INTEGER NOT NULL,
     used INTEGER NOT NULL
   );
   CREATE TABLE token_uses (token TEXT, match_id TEXT, PRIMARY KEY (token, match_id)) WITHOUT ROWID;
   CREATE TABLE open_matches (${INBOX_COLUMNS});
   CREATE TABLE past_matches (${INBOX_COLUMNS});
   CREATE TABLE admissions (match_id TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
   CREATE TABLE creations (key TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, match_id TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE errands (
     number INTEGER PRIMARY KEY AUTOINCREMENT,
     match_id TEXT NOT NULL,
     token TEXT NOT NULL,
     due_at INTEGER NOT NULL,
     failures INTEGER NOT NULL,
     UNIQUE (match_id, token)
   );
   CREATE TABLE webhook_homes (number INTEGER PRIMARY KEY, id TEXT NOT NULL, match_id TEXT, made_with TEXT);
   CREATE TABLE tally (kind TEXT PRIMARY KEY, day INTEGER NOT NULL, count INTEGER NOT NULL) WITHOUT ROWID;
   ${DELIVERY_TABLES}`
export const MATCH_TABLES = `CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL, debts TEXT NOT NULL, rematch_plan TEXT, searched_turn INTEGER);
   CREATE TABLE revoked_tokens (id TEXT PRIMARY KEY) WITHOUT ROWID;
   CREATE TABLE log (last_seq INTEGER PRIMARY KEY, version INTEGER NOT NULL, at INTEGER NOT NULL, happenings TEXT NOT NULL);
   CREATE TABLE receipts (key TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, last_seq INTEGER NOT NULL) WITHOUT ROWID;
   ${DELIVERY_TABLES}`

export const inEmptyObject = (work) =>
  runInDurableObject(env.LOBBY.getByName(crypto.randomUUID()), (_, { storage }) => work(storage))

/** Makes these tables as format 1, and runs these migrations. */
export function storedAs(storage, tables, migrations = []) {
  new Database(storage).define(tables)
  const database = new Database(storage, migrations)
  return database.exists && database
}
