export const LOBBY_MIGRATIONS = [
  `ALTER TABLE matches ADD COLUMN hidden_from TEXT NOT NULL DEFAULT '[]';
   UPDATE matches SET json = json_insert(
     json, '$.rematchOf', NULL, '$.organiser', NULL, '$.declinedBy', NULL, '$.metadata', json('{}'), '$.scores', NULL,
     '$.cancelReason', NULL
   ) WHERE json IS NOT NULL;`,
]
