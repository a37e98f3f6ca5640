ALTER TABLE players ADD COLUMN username TEXT;
ALTER TABLE players ADD COLUMN active_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN announcements INTEGER NOT NULL DEFAULT 1;
CREATE INDEX players_by_username ON players (username) WHERE username IS NOT NULL;

-- Updates that Telegram was told had arrived, whose handlers are still waiting for something else.
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY,
    content TEXT NOT NULL
);

-- Rows that could not be read, kept for the operator.
CREATE TABLE set_aside (
    source TEXT NOT NULL,
    id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    content
);

-- Histories that are being erased in steps, up to a round.
CREATE TABLE erasures (
    player_id INTEGER PRIMARY KEY,
    last_round INTEGER NOT NULL
);

CREATE TABLE activity (
    day INTEGER PRIMARY KEY,
    players INTEGER NOT NULL DEFAULT 0,
    newcomers INTEGER NOT NULL DEFAULT 0,
    rounds INTEGER NOT NULL DEFAULT 0,
    groups INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE group_activity (
    chat_id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL
);

-- `cursor` is the last player to whom it was, or was about to be, sent.
CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    author INTEGER NOT NULL,
    text TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'draft',
    audience INTEGER NOT NULL,
    cursor INTEGER NOT NULL DEFAULT 0,
    tried INTEGER NOT NULL DEFAULT 0,
    delivered INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER
);
