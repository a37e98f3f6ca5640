-- What the player's Telegram client is set to, for DEFAULT_LANGUAGE=auto.
ALTER TABLE players ADD COLUMN client_language TEXT;

-- Wins since the last loss, in any game.
ALTER TABLE players ADD COLUMN win_run INTEGER NOT NULL DEFAULT 0;
UPDATE players SET win_run = (
    SELECT count(*) FROM results WHERE player_id = players.id AND net > 0 AND round_id > (
        SELECT coalesce(max(round_id), 0) FROM results WHERE player_id = players.id AND net < 0
    )
);
