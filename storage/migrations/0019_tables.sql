-- Which table or quiz is lowest in a player's private chat, and the message of their latest quiz.
ALTER TABLE players ADD COLUMN lowest_slot INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN lowest_message_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN quiz_message_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN called_down_at REAL NOT NULL DEFAULT 0;

UPDATE players SET lowest_slot = lowest.slot, lowest_message_id = lowest.message_id
FROM (
    SELECT chat_id, slot, max(message_id) AS message_id FROM tables
    WHERE chat_id > 0 AND message_id IS NOT NULL GROUP BY chat_id
) AS lowest WHERE id = chat_id;

-- /forget used to leave -1 here, which now means a quiz.
UPDATE players SET slot = 0 WHERE slot < 0;

-- The table of a closed tournament is deleted, but its message may well be the lowest.
UPDATE players SET lowest_slot = slot
WHERE slot > 0 AND NOT EXISTS (SELECT 1 FROM tables WHERE chat_id = players.id AND slot = players.slot);

-- Whoever has played already needs no tips.
ALTER TABLE players ADD COLUMN tips_seen TEXT NOT NULL DEFAULT '';
UPDATE players SET tips_seen = 'aim spanish soft pair insurance'
WHERE EXISTS (SELECT 1 FROM results WHERE player_id = players.id);

-- The shared tables that each player has used, and when they last did.
CREATE TABLE table_visits (
    player_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    at INTEGER NOT NULL,
    PRIMARY KEY (player_id, table_id)
) WITHOUT ROWID;
CREATE INDEX table_visits_by_table ON table_visits (table_id);

WITH shared AS (SELECT id, state FROM tables WHERE chat_id < 0 AND json_valid(state))
INSERT OR IGNORE INTO table_visits
SELECT json_extract(value, '$.player'), shared.id, 0 FROM shared, json_each(state, '$.seats')
UNION ALL SELECT json_extract(value, '$[0]'), shared.id, 0 FROM shared, json_each(state, '$.queue')
UNION ALL SELECT value, shared.id, 0 FROM shared, json_each(state, '$.last[2]')
UNION ALL SELECT json_extract(value, '$[0]'), shared.id, 0
    FROM shared, json_each(state, '$.evening[1]');

CREATE INDEX tables_idle_inline ON tables (iif(json_valid(state), json_extract(state, '$.changed_at'), 0))
WHERE inline_id != '' AND due IS NULL;

-- A drill is a stored quiz now.
ALTER TABLE players DROP COLUMN drill;
ALTER TABLE players DROP COLUMN drill_kind;
ALTER TABLE players DROP COLUMN drill_marks;
ALTER TABLE players DROP COLUMN drill_spots;
