PRAGMA secure_delete = ON;

-- A group's rankings now read `restraints`, and no longer keep a copy that could outlive them.
-- The first formats noted that someone had left in that copy alone.
INSERT OR IGNORE INTO restraints
SELECT chat_id, player_id, 'left', NULL FROM scores
WHERE week = 0 AND chat_id < 0 AND unlisted & 1
    AND (chat_id, player_id) NOT IN (SELECT chat_id, user_id FROM restraints)
    AND (chat_id, player_id) NOT IN (SELECT chat_id, player_id FROM visitors);
UPDATE scores SET unlisted = unlisted & ~1 WHERE chat_id != 0 AND unlisted & 1;

-- So do its tournaments, until they close.
UPDATE entries SET excluded = (SELECT banned FROM players WHERE id = player_id)
WHERE excluded AND tournament_id IN (SELECT id FROM tournaments WHERE state = 'open');

-- People who left a group and never used the bot.
DELETE FROM restraints
WHERE kind != 'barred' AND user_id NOT IN (SELECT id FROM players)
    AND (chat_id, user_id) IN (SELECT chat_id, user_id FROM restraints WHERE kind = 'left');
CREATE INDEX restraints_by_end ON restraints (until) WHERE until IS NOT NULL;
CREATE INDEX restraints_barred ON restraints (chat_id, kind, user_id) WHERE kind = 'barred';

-- The newest update about someone's presence or rights in a group, so that a late one cannot undo
-- it. `tag` is a short checksum of their id.
CREATE TABLE member_news (
    chat_id INTEGER NOT NULL,
    tag INTEGER NOT NULL,
    subject TEXT NOT NULL,
    update_id INTEGER NOT NULL,
    date INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (chat_id, tag, subject)
) WITHOUT ROWID;
CREATE INDEX member_news_by_age ON member_news (at);
ALTER TABLE updates DROP COLUMN member;

-- Those who follow a group's ranking by accuracy without a place.
CREATE INDEX scores_unplaced ON scores (week, chat_id, unlisted, decisions DESC)
WHERE decisions < 50 AND chat_id < 0;

-- A large group's richest are found among everyone's, and those include players who hide.
DROP INDEX players_by_worth;
CREATE INDEX players_by_worth ON players (balance + escrow, active_day, unlisted, last_game, banned)
WHERE NOT banned;

DROP INDEX tournaments_unfinished;
CREATE INDEX tournaments_by_state ON tournaments (state, chat_id, starter);
CREATE INDEX chat_aliases_by_group ON chat_aliases (new_id);
CREATE INDEX followers_by_player ON followers (player_id);
CREATE INDEX visitors_latest_first ON visitors (chat_id, seen_at DESC);

-- An entrant's accuracy, filled in for the tournaments whose results are still to be told.
ALTER TABLE entries ADD COLUMN decisions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN correct INTEGER NOT NULL DEFAULT 0;
UPDATE entries SET (decisions, correct) = (
    SELECT total(moves), total(moves - mistakes) FROM (
        SELECT mistakes, (length(record) - length(replace(record, ',"own"', ''))) / 6 AS moves
        FROM results JOIN rounds ON id = round_id
        WHERE results.player_id = entries.player_id AND counted
            AND rounds.tournament_id = entries.tournament_id
    )
) WHERE tournament_id IN (SELECT id FROM tournaments WHERE state != 'over');

-- Moves that were made after a hint.
ALTER TABLE stats ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;
UPDATE stats SET hinted = found.moves FROM (
    SELECT player_id, json_extract(record, '$[0]') AS game, count(*) AS moves
    FROM results CROSS JOIN rounds ON rounds.id = round_id
    CROSS JOIN json_each(iif(json_valid(record), record, '[]'), '$[5]') AS move
    WHERE counted AND instr(record, '"hinted"') AND json_extract(move.value, '$[2]') = 'hinted'
        AND json_extract(move.value, '$[0]') - first_box BETWEEN 0 AND boxes - 1
    GROUP BY 1, 2
) AS found WHERE stats.player_id = found.player_id AND stats.game = found.game;

-- An hour that is missing now means that it is not chosen yet. It used to mean midnight.
UPDATE chats SET settings = json_insert(settings, '$.opens', 0, '$.closes', 0)
WHERE json_valid(settings)
    AND coalesce(json_extract(settings, '$.opens'), json_extract(settings, '$.closes')) IS NOT NULL;
UPDATE chats SET settings = json_remove(settings, '$.opens', '$.closes')
WHERE json_valid(settings)
    AND json_extract(settings, '$.opens') = json_extract(settings, '$.closes');
