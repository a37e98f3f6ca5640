ALTER TABLE tables ADD COLUMN sighted_at REAL NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN quiet_since REAL NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN thread_id INTEGER NOT NULL DEFAULT 0;

-- People who may not play in a group: barred by its admins, or muted until a time.
CREATE TABLE restraints (
    chat_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    until INTEGER,
    PRIMARY KEY (chat_id, user_id, kind)
) WITHOUT ROWID;

-- The bot's answers in groups, and when each is to be deleted.
CREATE TABLE litter (
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    due REAL NOT NULL,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;
CREATE INDEX litter_due ON litter (due);
