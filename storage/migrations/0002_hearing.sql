-- Where and when each player last tapped, so that a restart cannot split a double tap in two.
ALTER TABLE players ADD COLUMN last_tap TEXT;

-- Single values that the bot keeps for itself.
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
