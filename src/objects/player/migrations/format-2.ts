import type { Database } from '../../../runtime/database.ts'
import { QUEUES_IN_ENDPOINTS } from '../../delivery/migrations.ts'
import { indexIfCrowded } from '../inbox/inbox-pages.ts'

const CHANGES = `
  ALTER TABLE tokens ADD COLUMN last_used_at INTEGER;
  ALTER TABLE tokens ADD COLUMN app TEXT;
  ALTER TABLE tokens ADD COLUMN from_sign_in INTEGER NOT NULL DEFAULT 0;
  CREATE TABLE sign_in_codes (
    number INTEGER PRIMARY KEY,
    key TEXT NOT NULL,
    made_with TEXT NOT NULL,
    expires_at INTEGER NOT NULL
  );
  CREATE TABLE passkeys (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    credential TEXT NOT NULL,
    public_key TEXT NOT NULL,
    counter INTEGER NOT NULL
  );
  CREATE TABLE used_challenges (challenge TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE authorizations (
    number INTEGER PRIMARY KEY,
    hash TEXT NOT NULL,
    token TEXT NOT NULL,
    used INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    json TEXT NOT NULL
  );
  ALTER TABLE open_matches RENAME TO open_matches_1;
  CREATE TABLE open_matches (
    change INTEGER NOT NULL,
    match_id TEXT NOT NULL,
    revision INTEGER NOT NULL,
    status TEXT NOT NULL,
    urgency INTEGER NOT NULL,
    place INTEGER NOT NULL,
    heard INTEGER NOT NULL,
    late_call INTEGER NOT NULL,
    json TEXT,
    PRIMARY KEY (urgency, change)
  ) WITHOUT ROWID;
  INSERT INTO open_matches SELECT * FROM open_matches_1;
  DROP TABLE open_matches_1;
  CREATE TABLE profile_walk (id INTEGER PRIMARY KEY CHECK (id = 1), after TEXT NOT NULL, with_past INTEGER NOT NULL);
  CREATE INDEX errands_due ON errands (due_at);
  ${QUEUES_IN_ENDPOINTS}
  CREATE TABLE notification_settings (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
  CREATE TABLE blocks (number INTEGER PRIMARY KEY, player TEXT NOT NULL UNIQUE, name TEXT NOT NULL, at INTEGER NOT NULL);
  CREATE TABLE invitations (match_id TEXT PRIMARY KEY, sender TEXT NOT NULL, at INTEGER) WITHOUT ROWID;
  CREATE TABLE senders (player TEXT PRIMARY KEY, accepted INTEGER NOT NULL, told_day INTEGER) WITHOUT ROWID;
  CREATE TABLE opponents (
    player TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    last_played_at INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX opponents_latest ON opponents (last_played_at, player);
  INSERT INTO opponents
  SELECT player, name, sum(own < theirs), sum(own > theirs), sum(own = theirs), max(at) FROM (
    SELECT
      other.value ->> 'player' AS player,
      other.value ->> 'name' AS name,
      past.json -> '$.summary.result.ranks' ->> (past.json ->> 'seat') AS own,
      past.json -> '$.summary.result.ranks' ->> other.key AS theirs,
      CAST(round(unixepoch(past.json ->> '$.summary.updatedAt', 'subsec') * 1000) AS INTEGER) AS at
    FROM past_matches AS past, json_each(past.json, '$.summary.seats') AS other
    WHERE past.status = 'finished' AND other.key <> past.json ->> 'seat'
  ) WHERE player IS NOT NULL GROUP BY player;
  CREATE TABLE organised (
    is_over INTEGER NOT NULL,
    change INTEGER NOT NULL,
    match_id TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    heard INTEGER NOT NULL,
    json TEXT,
    PRIMARY KEY (is_over, change)
  ) WITHOUT ROWID;
  CREATE TABLE mailbox_releases (claim TEXT PRIMARY KEY, key TEXT NOT NULL, route TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE reply_tickets (
    number INTEGER PRIMARY KEY,
    ticket TEXT NOT NULL UNIQUE,
    match_id TEXT NOT NULL,
    version INTEGER NOT NULL,
    replies TEXT NOT NULL,
    UNIQUE (match_id, version)
  );`

/** Released in 1.1.0. */
export function toFormat2(database: Database): void {
  database.execute(CHANGES)
  indexIfCrowded((query) => database.execute(query))
}
