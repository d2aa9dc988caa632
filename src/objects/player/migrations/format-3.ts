import type { Database } from '../../../runtime/database.ts'

/** What summaries have gained since 1.0.0. Fields that are there already stay as they are. */
function wholeSummary(column: string, path: string): string {
  return `json_insert(${column}, '${path}.rematchOf', NULL, '${path}.organiser', NULL, '${path}.declinedBy', NULL,
    '${path}.metadata', json_object(), '${path}.scores', NULL, '${path}.cancelReason',
    iif(${column} ->> '${path}.declinedBy' IS NULL, NULL, 'declined'),
    '${path}.rated', json('false'), '${path}.matchmade', json('false'), '${path}.ratingChanges', NULL,
    '${path}.clock.bankSeconds', 0, '${path}.tournament', NULL)`
}

function wholeEntries(table: string, endedAt: string): string {
  return `UPDATE ${table} SET json = json_insert(${wholeSummary('json', '$.summary')}, '$.readThrough', 0, '$.endedAt', ${endedAt},
    '$.turns', json_object('onTime', 0, 'missed', 0)) WHERE json IS NOT NULL;
    ALTER TABLE ${table} ADD COLUMN recent_turns TEXT NOT NULL DEFAULT '';`
}

const WHOLE_JSON = `
  UPDATE account SET json = json_insert(json, '$.invitations', 'anyone',
    '$.bot', json('false'), '$.suspended', json('false'), '$.trusted', json('false'));
  UPDATE organised SET json = ${wholeSummary('json', '$')} WHERE json IS NOT NULL;
  ${wholeEntries('open_matches', 'NULL')}
  ${wholeEntries('past_matches', "CAST(round(unixepoch(json ->> '$.summary.updatedAt', 'subsec') * 1000) AS INTEGER)")}`

// A match that RETENTION_DAYS has deleted can no longer be told from a real one.
const PRACTICE_OUT_OF_RECORDS = `
  UPDATE opponents SET won = won - fixed.wins, lost = lost - fixed.losses, drawn = drawn - fixed.draws,
    last_played_at = iif(last_played_at > fixed.last_at, last_played_at, coalesce(fixed.last_real_at, last_played_at))
  FROM (
    SELECT player, sum(practice AND own < theirs) AS wins, sum(practice AND own > theirs) AS losses,
      sum(practice AND own = theirs) AS draws, max(at) AS last_at, max(at) FILTER (WHERE NOT practice) AS last_real_at
    FROM (
      SELECT
        other.value ->> 'player' AS player,
        past.json ->> '$.summary.practice' AS practice,
        past.json -> '$.summary.result.ranks' ->> (past.json ->> 'seat') AS own,
        past.json -> '$.summary.result.ranks' ->> other.key AS theirs,
        past.json ->> 'endedAt' AS at
      FROM past_matches AS past, json_each(past.json, '$.summary.seats') AS other
      WHERE past.status = 'finished' AND other.key <> past.json ->> 'seat'
    ) GROUP BY player HAVING max(practice)
  ) AS fixed WHERE opponents.player = fixed.player;
  DELETE FROM opponents WHERE won + lost + drawn <= 0;`

const PUBLIC_TABLES = `
  CREATE TABLE public_tables (match_id TEXT PRIMARY KEY) WITHOUT ROWID;
  INSERT INTO public_tables
  SELECT match_id FROM open_matches WHERE status = 'waiting' AND json ->> '$.summary.visibility' = 'public'
    AND json ->> 'seat' = json ->> '$.summary.host' AND json ->> '$.summary.organiser' IS NULL
  UNION SELECT match_id FROM organised WHERE json ->> 'status' = 'waiting' AND json ->> 'visibility' = 'public';`

// Matches now keep blocked players apart, so they must hear of the blocks that there are.
const BLOCKS_TO_MATCHES = `
  UPDATE account SET json = json_set(json, '$.revision', (json ->> 'revision') + 1) WHERE EXISTS (SELECT 1 FROM blocks);
  INSERT OR IGNORE INTO errands (match_id, token, due_at, failures)
  SELECT match_id, '', 0, 0 FROM (
    SELECT match_id, status, json FROM open_matches UNION ALL SELECT match_id, status, json FROM past_matches
    UNION ALL SELECT match_id, 'waiting', json FROM organised WHERE json ->> 'status' = 'waiting'
  ) AS listed WHERE EXISTS (SELECT 1 FROM blocks WHERE status = 'waiting' OR instr(listed.json, json_quote(player)));`

const OLD_METER = `
  DELETE FROM tally WHERE kind IN ('reads', 'writes', 'requests', 'rowsWritten', 'rowsRead', 'millisecondsAwake');`

const PASSKEY_COUNTER = 'ALTER TABLE passkeys DROP COLUMN counter;'

// From this format on, each of these is made when it is first needed.
const DROPPED_IF_EMPTY =
  `token_uses admissions creations public_tables errands profile_walk webhook_homes tally endpoints
  deliveries sign_in_codes passkeys used_challenges authorizations notification_settings blocks invitations senders
  opponents organised mailbox_releases reply_tickets`.split(/\s+/)

export function toFormat3(database: Database): void {
  database.execute(
    [WHOLE_JSON, PRACTICE_OUT_OF_RECORDS, PUBLIC_TABLES, BLOCKS_TO_MATCHES, OLD_METER, PASSKEY_COUNTER].join(''),
  )
  for (const table of DROPPED_IF_EMPTY) {
    if (database.execute(`SELECT 1 FROM ${table} LIMIT 1`).length === 0) database.execute(`DROP TABLE ${table}`)
  }
}
