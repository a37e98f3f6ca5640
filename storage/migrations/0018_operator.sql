-- What the operator looks up is kept where it is quick to read, and costs a press next to nothing.

-- The ids of a player's last ten transfers, oldest first. An index would cost every bet a page.
ALTER TABLE players ADD COLUMN latest_transfers TEXT NOT NULL DEFAULT '[]';
CREATE INDEX transfers_by_player ON transfers (player_id);
UPDATE players SET latest_transfers = (
    SELECT json_group_array(id) FROM (
        SELECT id FROM (
            SELECT id FROM transfers WHERE player_id = players.id ORDER BY id DESC LIMIT 10
        ) ORDER BY id
    )
);
DROP INDEX transfers_by_player;

DROP TRIGGER post_transfer;
CREATE TRIGGER post_transfer AFTER INSERT ON transfers BEGIN
    UPDATE players SET balance = balance + new.wallet, escrow = escrow + new.escrow,
        latest_transfers = json_remove(json_insert(latest_transfers, '$[#]', new.id), '$[#-11]')
    WHERE id = new.player_id;
END;

-- One row: the sums of the ledger up to a transfer. It moves on at every thousandth.
CREATE TABLE ledger_totals (
    last_transfer INTEGER NOT NULL,
    players INTEGER NOT NULL,
    wallets INTEGER NOT NULL,
    escrow INTEGER NOT NULL
);
INSERT INTO ledger_totals
SELECT (SELECT coalesce(max(id), 0) FROM transfers),
    count(*), coalesce(sum(balance), 0), coalesce(sum(escrow), 0)
FROM players;
CREATE TRIGGER total_transfers AFTER INSERT ON transfers WHEN new.id % 1000 = 0 BEGIN
    UPDATE ledger_totals SET last_transfer = new.id, (players, wallets, escrow) = (
        SELECT ledger_totals.players + sum(kind = 'start'),
            ledger_totals.wallets + sum(wallet),
            ledger_totals.escrow + sum(transfers.escrow)
        FROM transfers WHERE id > last_transfer
    );
END;

-- Where each player has rounds, so that a round is found by its number in a long history.
CREATE TABLE tables_played (
    player_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, table_id)
) WITHOUT ROWID;
INSERT OR IGNORE INTO tables_played SELECT player_id, table_id FROM results JOIN rounds ON id = round_id;
CREATE TRIGGER note_table_played AFTER INSERT ON results BEGIN
    INSERT OR IGNORE INTO tables_played SELECT new.player_id, table_id FROM rounds WHERE id = new.round_id;
END;

-- Rounds are no longer counted one by one: a day notes how many had been played when it began.
ALTER TABLE activity ADD COLUMN rounds_before INTEGER NOT NULL DEFAULT 0;
UPDATE activity SET rounds_before =
    coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'rounds'), 0)
    - (SELECT sum(rounds) FROM activity AS later WHERE later.day >= activity.day);
ALTER TABLE activity DROP COLUMN rounds;

-- How many of a day's newcomers came back. They are null for the days before this was followed.
ALTER TABLE activity ADD COLUMN back_next_day INTEGER;
ALTER TABLE activity ADD COLUMN back_in_a_week INTEGER;
ALTER TABLE players ADD COLUMN first_day INTEGER;

CREATE INDEX players_by_activity ON players (active_day);
CREATE INDEX group_activity_by_day ON group_activity (day);
CREATE INDEX visitors_by_time ON visitors (seen_at);
CREATE INDEX tournaments_by_end ON tournaments (ends_at);

-- When each player last asked to be erased. `restore` may have added the table to an older copy.
CREATE TABLE IF NOT EXISTS erasure_requests (
    player_id INTEGER PRIMARY KEY,
    asked_at INTEGER NOT NULL,
    pending INTEGER NOT NULL
);
CREATE INDEX erasure_requests_pending ON erasure_requests (player_id) WHERE pending;
-- Until now, an empty name was the only sign of an erasure.
INSERT OR IGNORE INTO erasure_requests SELECT id, 0, 0 FROM players WHERE name = '';

-- The few whom no announcement reaches, so that the others can be counted without reading them.
CREATE INDEX players_out_of_audience ON players (id)
WHERE NOT (announcements AND NOT banned AND name != '');
