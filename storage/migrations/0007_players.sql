-- What the player's Telegram client is set to, for DEFAULT_LANGUAGE=auto.
ALTER TABLE players ADD COLUMN client_language TEXT;

-- Wins since the last loss, in any game.
ALTER TABLE players ADD COLUMN win_run INTEGER NOT NULL DEFAULT 0;
UPDATE players SET win_run = (
    SELECT count(*) FROM results WHERE player_id = players.id AND net > 0 AND round_id > (
        SELECT coalesce(max(round_id), 0) FROM results WHERE player_id = players.id AND net < 0
    )
);

-- /forget used to delete scores. The ledger has the true total; 2 hides it until the next round.
INSERT INTO scores
SELECT player_id, 0, 0, 2, -sum(house) FROM transfers WHERE kind = 'settle' GROUP BY player_id
ON CONFLICT DO UPDATE SET net = excluded.net;
UPDATE scores SET unlisted = unlisted | 4 WHERE player_id IN (SELECT id FROM players WHERE banned);

-- A shared round is deleted once the players of all its boxes have asked to be forgotten.
ALTER TABLE rounds ADD COLUMN forgotten_boxes INTEGER NOT NULL DEFAULT 0;
DELETE FROM rounds WHERE id NOT IN (SELECT round_id FROM results);
UPDATE rounds SET forgotten_boxes = json_array_length(record, '$[4]') - kept.boxes
FROM (SELECT round_id, sum(boxes) AS boxes FROM results GROUP BY round_id) AS kept
WHERE id = kept.round_id AND iif(json_valid(record), json_array_length(record, '$[4]'), 0) > kept.boxes;
UPDATE tables SET state = json_set(state, '$.last', NULL)
WHERE iif(json_valid(state), json_extract(state, '$.last[0]'), NULL) NOT IN (
    SELECT coalesce(max(number), 0) FROM rounds WHERE table_id = tables.id
);
