-- `chat_id` is 0 unless a group holds it, and `day` is set for the daily one alone.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    ends_at REAL NOT NULL,
    starter INTEGER NOT NULL,
    chat_id INTEGER NOT NULL,
    topic_id INTEGER NOT NULL,
    day INTEGER UNIQUE,
    state TEXT NOT NULL DEFAULT 'open',
    cursor INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    revision INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    called_at REAL NOT NULL DEFAULT 0,
    repost INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tournaments_unfinished ON tournaments (chat_id) WHERE state != 'over';

-- Tournament chips live here and never in the ledger. `score` orders the standings.
CREATE TABLE entries (
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    player_id INTEGER NOT NULL REFERENCES players,
    stack INTEGER NOT NULL CHECK (stack >= 0),
    held INTEGER NOT NULL DEFAULT 0 CHECK (held >= 0),
    played INTEGER NOT NULL DEFAULT 0,
    score INTEGER NOT NULL DEFAULT 0,
    trail TEXT NOT NULL DEFAULT '',
    fine INTEGER NOT NULL DEFAULT 0,
    prize INTEGER NOT NULL DEFAULT 0,
    forgotten INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, player_id)
) WITHOUT ROWID;
-- With `played` in it, counting a place reads the index alone.
CREATE INDEX entries_ranked ON entries (tournament_id, score DESC, played) WHERE played > 0;
CREATE INDEX entries_by_player ON entries (player_id, tournament_id);

-- Members who asked to be told when their group starts a tournament.
CREATE TABLE followers (
    chat_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, player_id)
) WITHOUT ROWID;

ALTER TABLE rounds ADD COLUMN tournament_id INTEGER;
ALTER TABLE players ADD COLUMN trophies INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN slot INTEGER NOT NULL DEFAULT 0;
