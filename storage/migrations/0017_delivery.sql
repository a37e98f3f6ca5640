-- A reminder is now worded when it is sent. One that is waiting may no longer be true.
DELETE FROM letters WHERE announcement_id IS NULL AND content LIKE '%:remind:off:%';
ALTER TABLE letters ADD COLUMN retried INTEGER NOT NULL DEFAULT 0;
ALTER TABLE letters ADD COLUMN reminder_day INTEGER;
ALTER TABLE letters ADD COLUMN invitation_to INTEGER;
UPDATE letters SET retried = due > queued_at;
CREATE INDEX letters_due ON letters (retried, due);
CREATE INDEX letters_by_chat ON letters (chat_id);
CREATE INDEX letters_by_announcement ON letters (announcement_id)
WHERE announcement_id IS NOT NULL;

CREATE INDEX announcements_sending ON announcements (id) WHERE state = 'sending';
CREATE INDEX announcements_changed ON announcements (id) WHERE changed;

-- How many reminders in a row a player has had, and their dates as they stood at the last one.
CREATE TABLE reminders_sent (
    player_id INTEGER PRIMARY KEY,
    in_a_row INTEGER NOT NULL,
    bonus_day INTEGER NOT NULL,
    active_day INTEGER NOT NULL
);

-- The lists of commands that Telegram has taken. Chat 0 has the lists that all chats share.
CREATE TABLE command_lists (
    chat_id INTEGER NOT NULL,
    scope TEXT NOT NULL,
    client_language TEXT NOT NULL,
    digest INTEGER NOT NULL,
    PRIMARY KEY (chat_id, scope, client_language)
) WITHOUT ROWID;

-- The chats whose lists may be out of date. The highest turn goes first.
CREATE TABLE command_list_checks (
    turn INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER NOT NULL UNIQUE
);
CREATE INDEX players_with_a_language ON players (language) WHERE language IS NOT NULL;
INSERT INTO command_list_checks (chat_id) SELECT id FROM players WHERE language IS NOT NULL;
INSERT OR IGNORE INTO command_list_checks (chat_id)
SELECT id FROM chats
WHERE id < 0 AND id > -(1 << 60)
    AND iif(json_valid(settings), json_extract(settings, '$.language'), NULL) IS NOT NULL;

-- Tables' messages that should be pinned, and those that still have to be unpinned.
CREATE TABLE pins (
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    topic_id INTEGER NOT NULL,
    wanted INTEGER NOT NULL,
    -- When to call Telegram. It is empty once the call has been taken or refused.
    due REAL,
    refused_at REAL,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;
CREATE INDEX pins_due ON pins (due) WHERE due IS NOT NULL;
-- Whether these pins were made is not known, so each is tried again when its table is next used.
INSERT OR IGNORE INTO pins
SELECT chat_id, message_id, topic_id, 1, NULL, 0
FROM chats JOIN tables ON tables.chat_id = chats.id
WHERE chats.id < 0 AND message_id IS NOT NULL AND inline_id = ''
    AND iif(json_valid(settings), json_extract(settings, '$.pinned'), 0);
