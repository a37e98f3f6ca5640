-- A table's address gains an inline message, and a slot for a second table in one private chat.
CREATE TABLE new_tables (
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
    sighted_at REAL NOT NULL DEFAULT 0,
    quiet_since REAL NOT NULL DEFAULT 0,
    thread_id INTEGER NOT NULL DEFAULT 0,
    inline_id TEXT NOT NULL DEFAULT '',
    slot INTEGER NOT NULL DEFAULT 0,
    UNIQUE (chat_id, topic_id, inline_id, slot)
);
INSERT INTO new_tables SELECT *, '', 0 FROM tables;

-- The ids of deleted tables are still in the ledger, so they must not be given out again.
DELETE FROM sqlite_sequence WHERE name = 'new_tables';
UPDATE sqlite_sequence SET name = 'new_tables' WHERE name = 'tables';
DROP TABLE tables;
ALTER TABLE new_tables RENAME TO tables;

CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_lagging ON tables (id) WHERE shown < revision;
CREATE UNIQUE INDEX tables_inline ON tables (inline_id) WHERE inline_id != '';

ALTER TABLE players ADD COLUMN last_game TEXT;
