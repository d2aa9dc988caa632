/** Part of the first migration of each object that sends webhooks. */
export const DELIVERY_TABLES = `
  CREATE TABLE endpoints (id TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE deliveries (
    number INTEGER PRIMARY KEY,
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
  CREATE INDEX deliveries_pending ON deliveries (endpoint, number) WHERE status = 'pending';
`
