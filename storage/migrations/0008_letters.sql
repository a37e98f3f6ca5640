-- Messages that nobody is waiting for. A row stays until Telegram has taken it.
CREATE TABLE letters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER NOT NULL,
    content TEXT NOT NULL,
    announcement_id INTEGER REFERENCES announcements,
    queued_at REAL NOT NULL,
    due REAL NOT NULL
);

-- Whether its progress has changed since its author's message was drawn.
ALTER TABLE announcements ADD COLUMN changed INTEGER NOT NULL DEFAULT 0;

-- How often an outage has moved the deadline, and whether a restore may have changed the results.
ALTER TABLE tournaments ADD COLUMN prolonged INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN recounted INTEGER NOT NULL DEFAULT 0;
-- `repost` was a flag. Like a table's, it is now the revision that asked for a new message.
UPDATE tournaments SET repost = revision WHERE repost OR state = 'closed';

-- Other ids that mean a group: its id before it became a supergroup, which old buttons still
-- carry, and the stand-in that inline messages in it have.
CREATE TABLE chat_aliases (
    old_id INTEGER PRIMARY KEY,
    new_id INTEGER NOT NULL
);

-- The `restore_secret` that the table's seed has been mixed with, if the database was ever restored.
ALTER TABLE tables ADD COLUMN reseeded_with TEXT;
