-- A quiz is a list of situations: the day's puzzle, or one player's drill, lesson or review.
-- `situations` has their codes with spaces between (see bot/strategy/situation.py). Buttons carry
-- a quiz's id, so no id is used twice.
CREATE TABLE quizzes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    topic TEXT NOT NULL,
    day INTEGER NOT NULL,
    situations TEXT NOT NULL,
    finishers INTEGER NOT NULL DEFAULT 0,
    right_answers INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX quizzes_by_day ON quizzes (kind, day);

-- One player's answers to a quiz, as JSON: [[move, right], ...]. Each save gives a higher `turn`.
-- `score` is set at the end, and so is a puzzle's `streak`, which is 0 once its player is forgotten.
CREATE TABLE attempts (
    turn INTEGER PRIMARY KEY,
    quiz_id INTEGER NOT NULL REFERENCES quizzes,
    player_id INTEGER NOT NULL REFERENCES players,
    answers TEXT NOT NULL,
    touched_at REAL NOT NULL,
    score INTEGER,
    streak INTEGER,
    UNIQUE (quiz_id, player_id)
);
CREATE INDEX attempts_by_player ON attempts (player_id);

-- How well a player knows each spot that they have met. `missed` is the code of their last mistake
-- in it, `step` the reviews passed since, and `due_day` the next one's day, if any. `right_run`
-- counts the latest right answers, and `cost` is what mistakes at tables have cost, in bets.
CREATE TABLE spots (
    player_id INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    spot TEXT NOT NULL,
    missed TEXT,
    step INTEGER NOT NULL DEFAULT 0,
    due_day INTEGER,
    right_run INTEGER NOT NULL DEFAULT 0,
    cost REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, game, spot)
) WITHOUT ROWID;

CREATE TABLE lessons_done (
    player_id INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    lesson TEXT NOT NULL,
    skipped INTEGER NOT NULL,
    ends_course INTEGER NOT NULL,
    PRIMARY KEY (player_id, game, lesson)
) WITHOUT ROWID;
CREATE INDEX lessons_that_end_a_course ON lessons_done (player_id) WHERE ends_course;

-- The rest carries over what version 1 stored. A situation's code begins with its game's number.
CREATE TEMP TABLE game_numbers (game TEXT PRIMARY KEY, number INTEGER);
INSERT INTO game_numbers VALUES ('classic', 0), ('spanish', 1), ('vegas', 2), ('spanish-casino', 3);

-- Puzzles. A day on which anyone used the bot keeps the hands that version 1 dealt for it, which
-- are worked out when they are first needed.
INSERT INTO quizzes (kind, game, topic, day, situations)
SELECT 'puzzle', CASE day % 2 WHEN 0 THEN 'classic' ELSE 'spanish' END, '', day, ''
FROM (SELECT day FROM puzzles UNION SELECT active_day FROM players WHERE active_day > 0);

UPDATE quizzes SET (finishers, right_answers) = (
    SELECT count(*), coalesce(sum(score), 0) FROM puzzles
    WHERE puzzles.day = quizzes.day AND score IS NOT NULL
);

-- Version 1 kept a mark for each answer, and not its move.
INSERT INTO attempts (quiz_id, player_id, answers, touched_at, score, streak)
SELECT id, player_id, marks, 0, score, streak
FROM puzzles JOIN quizzes ON kind = 'puzzle' AND quizzes.day = puzzles.day ORDER BY puzzles.day;

-- Drills under way. `drill` was like `6S,KH,9D classic no-surrender`: the dealer's card and the
-- hand, the game, and its house rules. The earliest ones named no game.
CREATE TEMP TABLE drills (
    id INTEGER PRIMARY KEY, player_id, game, topic, day, marks, house_rules, cards
);
INSERT INTO drills
SELECT
    (SELECT coalesce(max(id), 0) FROM quizzes) + row_number() OVER (),
    id,
    coalesce(
        (SELECT game FROM game_numbers WHERE instr(drill || ' ', ' ' || game || ' ')),
        last_game,
        'classic'
    ),
    coalesce(nullif(drill_kind, ''), 'mixed'),
    active_day,
    drill_marks,
    (drill LIKE '% double-9-to-11%') + 2 * (drill LIKE '% no-resplit%')
        + 4 * (drill LIKE '% no-surrender%') + 8 * (drill LIKE '% hole-card%')
        + 16 * (drill LIKE '% peek%'),
    '["' || replace(substr(drill, 1, instr(drill || ' ', ' ') - 1), ',', '","') || '"]'
FROM players WHERE drill != '';

-- Only the open question was stored, so it stands for those before it too. The rest are dealt when
-- the drill is next opened.
INSERT INTO quizzes (id, kind, game, topic, day, situations)
SELECT id, 'drill', game, topic, day, trim(replace(
    hex(zeroblob(length(marks) + 1)),
    '00',
    printf('%d%02d100%s ', number, house_rules, (
        SELECT group_concat(substr(
            'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ',
            4 * instr('A234567891JQK', substr(value, 1, 1)) - 4 + instr('SHDC', substr(value, -1)),
            1
        ), '') FROM json_each(cards)
    ))
))
FROM drills JOIN game_numbers USING (game);

INSERT INTO attempts (quiz_id, player_id, answers, touched_at)
SELECT id, player_id, marks, 0 FROM drills;

UPDATE attempts
SET answers = '[' || rtrim(replace(replace(answers, '1', '[null,true],'), '0', '[null,false],'), ',')
    || ']';

-- Weak spots. One was like `10-6-10`: the points of the dealer's card and of the hand.
CREATE TEMP TABLE old_spots (spot TEXT PRIMARY KEY, kind, up, size, triple, letters);
INSERT INTO old_spots
SELECT
    spot,
    CASE
        WHEN size = 2 AND low = high THEN 'pair-' || low
        WHEN low = 1 AND total <= 11 THEN 'soft-' || (total + 10)
        ELSE 'hard-' || total
    END,
    CAST(spot AS INTEGER),
    size,
    size = 2 AND low >= 6 AND high <= 8 AND total BETWEEN 13 AND 15,
    letters
FROM (
    SELECT
        spot,
        count(*) - 1 AS size,
        sum(value) FILTER (WHERE key > 0) AS total,
        min(value) FILTER (WHERE key > 0) AS low,
        max(value) FILTER (WHERE key > 0) AS high,
        -- The suits take turns, and ten points are a king.
        group_concat(
            substr('abcdefghijklmnopqrstuvwxyzABCDEFGHIJWXYZ', 4 * value - 3 + key % 4, 1), ''
        ) AS letters
    FROM (SELECT DISTINCT spot FROM weak_spots), json_each('[' || replace(spot, '-', ',') || ']')
    GROUP BY spot
);

-- Version 1 added up the cost of mistakes in practice too. It is kept for those who have made one
-- at a table.
INSERT INTO spots (player_id, game, spot, missed, due_day, cost)
SELECT
    player_id,
    game,
    CASE
        WHEN game LIKE 'spanish%'
        THEN printf('%s %d %d%s', kind, up, min(size, 6), CASE WHEN triple THEN ' triple' END)
        ELSE printf('%s %d %d', kind, up, min(size, 3))
    END,
    number || '00100' || letters,
    0,
    CASE WHEN player_id IN (SELECT player_id FROM results WHERE mistakes > 0) THEN cost ELSE 0 END
FROM weak_spots JOIN old_spots USING (spot) JOIN game_numbers USING (game) WHERE true
ON CONFLICT DO UPDATE SET cost = cost + excluded.cost;

DROP TABLE old_spots;
DROP TABLE drills;
DROP TABLE game_numbers;
DROP TABLE weak_spots;
DROP TABLE puzzles;
