import { RANGE_SIZE } from './delivery-log.ts'

// Format 1 let a slow receiver's queue grow without end, and a queue must now fit in its endpoint's row.
const MOST_CARRIED_OVER = 10_000

const OWN_ROWS = 'FROM deliveries WHERE endpoint = endpoints.id'

/**
 * Part of format 2, for matches and players alike. It gives each endpoint a range of the log, and moves its queue into
 * its row. In format 1 a pending delivery's slot was negative.
 */
export const QUEUES_IN_ENDPOINTS = `
  UPDATE deliveries SET slot = placed.new_slot, status = iif(placed.is_excess, 'failed', status)
  FROM (
    SELECT slot AS old_slot,
      (SELECT count(*) FROM endpoints WHERE endpoints.id <= endpoint) * ${RANGE_SIZE}
        + row_number() OVER (PARTITION BY endpoint ORDER BY abs(slot)) AS new_slot,
      slot < 0 AND row_number() OVER (PARTITION BY endpoint ORDER BY slot) > ${MOST_CARRIED_OVER} AS is_excess
    FROM deliveries
  ) AS placed WHERE slot = placed.old_slot;
  UPDATE endpoints SET json = json_set(json,
    '$.channel', 'webhook', '$.mention', NULL, '$.health.probe', NULL, '$.health.holds', json_object(),
    '$.log', json_object(
      'range', (SELECT count(*) FROM endpoints AS others WHERE others.id <= endpoints.id),
      'last', (SELECT count(*) ${OWN_ROWS}),
      'lastAt', (SELECT coalesce(max(created_at), 0) ${OWN_ROWS}),
      'prunedThrough', 0
    ),
    '$.waiting', json((
      SELECT json_group_array(json_patch(
        json_object('number', slot % ${RANGE_SIZE}, 'match', match_id),
        json_object('turn', turn, 'outdated', iif(outdated, json('true'), NULL))
      )) FROM (SELECT * ${OWN_ROWS} AND status = 'pending' ORDER BY slot)
    ))
  );
  ALTER TABLE deliveries DROP COLUMN turn;
  ALTER TABLE deliveries DROP COLUMN outdated;
`
