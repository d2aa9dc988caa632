export const LOBBY_MIGRATIONS = [
  `CREATE TABLE matches (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, place TEXT, json TEXT, closed_at INTEGER);
   CREATE INDEX matches_open ON matches (place) WHERE place IS NOT NULL;
   CREATE INDEX matches_closed ON matches (closed_at) WHERE closed_at IS NOT NULL;`,
  `UPDATE matches SET json = json_insert(
     json, '$.rematchOf', NULL, '$.organiser', NULL, '$.declinedBy', NULL, '$.metadata', json('{}'), '$.scores', NULL
   ) WHERE json IS NOT NULL;`,
]
