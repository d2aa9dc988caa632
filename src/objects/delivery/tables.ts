/**
 * Part of the first migration of each object that sends webhooks.
 * A delivery's slot is its number, negated while it is pending. That keeps the queue apart from the rest of the
 * log with no index, which would cost a row for every delivery.
 */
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
