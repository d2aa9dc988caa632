import { DELIVERY_TABLES, QUEUES_IN_ENDPOINTS } from '../delivery/tables.ts'

const CHECKPOINTS = 'ALTER TABLE log ADD COLUMN checkpoint TEXT;'

const LAST_MOVED = `UPDATE state SET json = json_set(json, '$.seats', (
  SELECT json_group_array(json_set(seat.value, '$.lastMoved', coalesce((
    SELECT last_seq - json_array_length(happenings) + event.key + 1 FROM log, json_each(happenings) AS event
    WHERE event.value ->> 'type' = 'move.made' AND event.value ->> 'by' = 'player' AND event.value ->> 'seat' = seat.key
    ORDER BY last_seq DESC, event.key DESC LIMIT 1
  ), 0))) FROM json_each(state.json, '$.seats') AS seat
));`

export const MATCH_MIGRATIONS = [
  `CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL, debts TEXT NOT NULL, rematch_plan TEXT, searched_turn INTEGER);
   CREATE TABLE revoked_tokens (id TEXT PRIMARY KEY) WITHOUT ROWID;
   CREATE TABLE log (last_seq INTEGER PRIMARY KEY, version INTEGER NOT NULL, at INTEGER NOT NULL, happenings TEXT NOT NULL);
   CREATE TABLE receipts (key TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, last_seq INTEGER NOT NULL) WITHOUT ROWID;
   ${DELIVERY_TABLES}`,
  [QUEUES_IN_ENDPOINTS, CHECKPOINTS, LAST_MOVED].join('\n'),
]
