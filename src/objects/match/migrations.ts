import type { Catalogue } from '../../games/catalogue.ts'
import { Replayer } from '../../match/positions.ts'
import type { MatchState } from '../../match/state.ts'
import type { Database, Migration } from '../../runtime/database.ts'
import { QUEUES_IN_ENDPOINTS } from '../delivery/migrations.ts'
import { CHECKPOINT_EVERY, eventsOf } from './match-store.ts'
import { storedGameOf } from './stored-game.ts'

const CHECKPOINTS = 'ALTER TABLE log ADD COLUMN checkpoint TEXT;'

const LAST_MOVED = `UPDATE state SET json = json_set(json, '$.seats', (
  SELECT json_group_array(json_set(seat.value, '$.lastMoved', coalesce((
    SELECT last_seq - json_array_length(happenings) + event.key + 1 FROM log, json_each(happenings) AS event
    WHERE event.value ->> 'type' = 'move.made' AND event.value ->> 'by' = 'player' AND event.value ->> 'seat' = seat.key
    ORDER BY last_seq DESC, event.key DESC LIMIT 1
  ), 0))) FROM json_each(state.json, '$.seats') AS seat
));`

/**
 * Gives each seat in the list at `path` of `column` the fields that were once left out.
 * Some builds of SQLite take a subquery's JSON for text, so `json()` and `->>` make the list a list either way.
 */
const wholeSeats = (column: string, path: string): string => `json_set(${column}, '${path}', json((
  SELECT json_group_array(json_insert(seat.value, '$.readThrough', 0, '$.lastMoved', 0, '$.muted', json('false'), '$.blocked', json('[]'), '$.botAccount', json('false'),
    '$.bankUsed', 0, '$.bankDraw', NULL, '$.turns', json_object('onTime', 0, 'missed', 0)))
  FROM json_each(state.${column} ->> '${path}') AS seat
)))`

const WHOLE_STATE = `UPDATE state SET json = json_insert(${wholeSeats('json', '$.seats')}, '$.barred', json('[]'),
  '$.suspended', json('[]'),
  '$.rated', json('false'), '$.contestants', NULL, '$.ratingChanges', NULL, '$.clock.bankSeconds', 0,
  '$.author', coalesce(json ->> '$.organiser.player', json ->> '$.seats' ->> (json ->> 'host') ->> 'player'),
  '$.cancelReason', iif(json ->> 'declinedBy' IS NULL, NULL, 'declined'));
UPDATE state SET json = json_insert(json, '$.turn.creditedThrough', json ->> '$.turn.startedAt', '$.turn.extensions', 0) WHERE json ->> 'turn' IS NOT NULL;
UPDATE state SET debts = json_set(debts, '$.dueAt', 0, '$.to.counts', json_object('revision', 0, 'after', 0));
UPDATE state SET rematch_plan = json_insert(
  ${wholeSeats('rematch_plan', '$.founding.seats')}, '$.founding.rulesVersion', 1, '$.replaces', NULL,
  '$.founding.settings.rated', json('false'), '$.founding.settings.clock.bankSeconds', 0
) WHERE rematch_plan IS NOT NULL;`

const LACKS_CHECKPOINT = `checkpoint IS NULL AND last_seq % ${CHECKPOINT_EVERY} < json_array_length(happenings)`

/** 1.0.0 stored no checkpoints. A released version of a game's rules never changes, so playing the log again gives them. */
function addCheckpoints(games: Catalogue, database: Database): void {
  const execute = database.execute.bind(database)
  const lacking = new Set(execute(`SELECT last_seq FROM log WHERE ${LACKS_CHECKPOINT}`).map(({ last_seq }) => last_seq))
  if (lacking.size === 0) return
  const match: MatchState = JSON.parse(String(execute('SELECT json FROM state')[0]?.json))
  const replayer = new Replayer(storedGameOf(games, match), match)
  for (const { last_seq, happenings } of execute('SELECT last_seq, happenings FROM log ORDER BY last_seq')) {
    if (lacking.delete(last_seq)) {
      execute('UPDATE log SET checkpoint = ? WHERE last_seq = ?', JSON.stringify(replayer.checkpoint), Number(last_seq))
      if (lacking.size === 0) return
    }
    const row = { last_seq: Number(last_seq), happenings: String(happenings), version: 0, at: 0, checkpoint: null }
    for (const event of eventsOf(row)) replayer.play(event)
  }
}

export function matchMigrations(games: Catalogue): Migration[] {
  return [
    [QUEUES_IN_ENDPOINTS, CHECKPOINTS, LAST_MOVED].join('\n'),
    (database) => {
      database.execute(WHOLE_STATE)
      addCheckpoints(games, database)
    },
  ]
}
