export const PLAYER_MIGRATIONS = [
  `CREATE TABLE account (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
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
   CREATE TABLE creations (key TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, match_id TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE webhook_homes (number INTEGER PRIMARY KEY, id TEXT NOT NULL, match_id TEXT, made_with TEXT NOT NULL);`,
]
