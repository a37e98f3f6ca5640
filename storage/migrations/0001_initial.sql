-- Money is in half chips, times are Unix seconds, and days are ordinals of local dates.

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    balance INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0),
    escrow INTEGER NOT NULL DEFAULT 0 CHECK (escrow >= 0),
    language TEXT,
    phrase TEXT NOT NULL DEFAULT '',
    bonus_day INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    rescued_at INTEGER NOT NULL DEFAULT 0,
    achievements TEXT NOT NULL DEFAULT '',
    unlisted INTEGER NOT NULL DEFAULT 0,
    banned INTEGER NOT NULL DEFAULT 0,
    reminders INTEGER NOT NULL DEFAULT 0,
    reminded_day INTEGER NOT NULL DEFAULT 0,
    drill TEXT NOT NULL DEFAULT ''
);
CREATE INDEX players_to_remind ON players (reminded_day) WHERE reminders;

-- A transfer has three legs that sum to zero: a wallet, a round's escrow and the house.
CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    table_id INTEGER,
    round_number INTEGER,
    wallet INTEGER NOT NULL,
    escrow INTEGER NOT NULL,
    house INTEGER NOT NULL
);
CREATE TRIGGER post_transfer AFTER INSERT ON transfers BEGIN
    UPDATE players SET balance = balance + new.wallet, escrow = escrow + new.escrow
    WHERE id = new.player_id;
END;

CREATE TABLE chats (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER NOT NULL,
    topic_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    due REAL,
    shown INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    posted INTEGER NOT NULL DEFAULT 0,
    repost INTEGER NOT NULL DEFAULT 0,
    repost_round INTEGER NOT NULL DEFAULT 0,
    repost_at REAL NOT NULL DEFAULT 0,
    scrolled INTEGER NOT NULL DEFAULT 0,
    state TEXT NOT NULL,
    UNIQUE (chat_id, topic_id)
);
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_lagging ON tables (id) WHERE shown < revision;

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (table_id, number)
);

-- One player's part in a round. `mistakes` is null until the round is reviewed.
CREATE TABLE results (
    player_id INTEGER NOT NULL REFERENCES players,
    round_id INTEGER NOT NULL,
    first_box INTEGER NOT NULL,
    boxes INTEGER NOT NULL,
    net INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    mistakes INTEGER,
    PRIMARY KEY (player_id, round_id)
) WITHOUT ROWID;
CREATE INDEX results_to_review ON results (player_id, round_id) WHERE mistakes IS NULL;

CREATE TABLE stats (
    player_id INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    blackjacks INTEGER NOT NULL,
    bonuses INTEGER NOT NULL,
    net INTEGER NOT NULL,
    best_win INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    decisions INTEGER NOT NULL DEFAULT 0,
    mistakes INTEGER NOT NULL DEFAULT 0,
    mistake_cost INTEGER NOT NULL DEFAULT 0, -- hundredths of a chip
    PRIMARY KEY (player_id, game)
) WITHOUT ROWID;

-- Net winnings. `chat_id` 0 is everyone; `week` is its Monday, and 0 is all time.
CREATE TABLE scores (
    player_id INTEGER NOT NULL REFERENCES players,
    chat_id INTEGER NOT NULL,
    week INTEGER NOT NULL,
    unlisted INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (player_id, chat_id, week)
) WITHOUT ROWID;
CREATE INDEX scores_ranked ON scores (week, chat_id, unlisted, net DESC);

CREATE TABLE weak_spots (
    player_id INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    spot TEXT NOT NULL,
    weight INTEGER NOT NULL,
    PRIMARY KEY (player_id, game, spot)
) WITHOUT ROWID;

CREATE TABLE updates (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
);
CREATE INDEX updates_by_age ON updates (at);
