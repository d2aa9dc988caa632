export const LOBBY_MIGRATIONS = [
  `ALTER TABLE matches ADD COLUMN hidden_from TEXT NOT NULL DEFAULT '[]';
   UPDATE matches SET json = json_insert(
     json, '$.rematchOf', NULL, '$.tournament', NULL, '$.organiser', NULL, '$.declinedBy', NULL, '$.metadata', json('{}'), '$.scores', NULL,
     '$.cancelReason', NULL, '$.rated', json('false'), '$.matchmade', json('false'), '$.ratingChanges', NULL,
     '$.clock.bankSeconds', 0
   ) WHERE json IS NOT NULL;`,
]
