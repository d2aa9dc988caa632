import { DELIVERY_TABLES, QUEUES_IN_ENDPOINTS } from '../delivery/tables.ts'

export const MATCH_MIGRATIONS = [
  `CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL, debts TEXT NOT NULL, rematch_plan TEXT, searched_turn INTEGER);
   CREATE TABLE revoked_tokens (id TEXT PRIMARY KEY) WITHOUT ROWID;
   CREATE TABLE log (last_seq INTEGER PRIMARY KEY, version INTEGER NOT NULL, at INTEGER NOT NULL, happenings TEXT NOT NULL);
   CREATE TABLE receipts (key TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, last_seq INTEGER NOT NULL) WITHOUT ROWID;
   ${DELIVERY_TABLES}`,
  [QUEUES_IN_ENDPOINTS].join('\n'),
]
