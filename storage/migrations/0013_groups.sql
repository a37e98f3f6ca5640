-- How tall the bot's own answers below a table are, and the deals since the bot last saw the chat.
ALTER TABLE tables ADD COLUMN lines_below INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN blind_deals INTEGER NOT NULL DEFAULT 0;

-- Who has lately used the bot in a group, for its admins to choose from.
CREATE TABLE visitors (
    chat_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    PRIMARY KEY (chat_id, player_id)
) WITHOUT ROWID;
CREATE INDEX visitors_by_player ON visitors (player_id);

INSERT INTO visitors
SELECT chat_id, player_id, 0 FROM scores WHERE week = 0 AND chat_id != 0 AND unlisted = 0;

-- The chat and person whose membership an update changed, so that a late one cannot undo a newer.
ALTER TABLE updates ADD COLUMN member TEXT;
