import { DAILY_COUNTS_TABLE } from '../../runtime/daily-counts.ts'
import type { Migration } from '../../runtime/database.ts'
import { DELIVERY_TABLES, QUEUES_IN_ENDPOINTS } from '../delivery/tables.ts'
import { NOTIFICATION_SETTINGS_TABLE } from './addressee.ts'
import { indexIfCrowded } from './inbox-pages.ts'
import { MAIL_TABLES } from './mail/player-mail.ts'
import { ORGANISED_TABLE } from './organised.ts'
import { PEOPLE_TABLES } from './people.ts'
import { PLAYER_OUTBOX_TABLES } from './player-outbox.ts'
import { WAYS_IN_TABLES } from './sign-in/ways-in.ts'
import { TOKEN_DETAILS } from './tokens.ts'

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

const OPEN_MATCHES_BY_URGENCY = `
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
  DROP TABLE open_matches_1;`

const FORMAT_2 = [
  TOKEN_DETAILS,
  WAYS_IN_TABLES,
  OPEN_MATCHES_BY_URGENCY,
  PLAYER_OUTBOX_TABLES,
  QUEUES_IN_ENDPOINTS,
  NOTIFICATION_SETTINGS_TABLE,
  PEOPLE_TABLES,
  ORGANISED_TABLE,
  MAIL_TABLES,
].join('\n')

export const PLAYER_MIGRATIONS: Migration[] = [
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
   ${DAILY_COUNTS_TABLE}
   ${DELIVERY_TABLES}`,
  (execute): void => {
    execute(FORMAT_2)
    indexIfCrowded(execute)
  },
]
