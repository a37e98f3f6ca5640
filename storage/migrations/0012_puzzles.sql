-- Each player's one attempt at a day's puzzle. `marks` has a 1 for each right answer and a 0 for
-- each wrong one. The last two are set at the end: the right answers, and the days in a row.
CREATE TABLE puzzles (
    player_id INTEGER NOT NULL REFERENCES players,
    day INTEGER NOT NULL,
    marks TEXT NOT NULL,
    score INTEGER,
    streak INTEGER,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;
CREATE INDEX puzzles_by_score ON puzzles (day, score) WHERE score IS NOT NULL;

-- The drill under way: the kind of hand that it keeps to, its marks, and the spots it has asked.
ALTER TABLE players ADD COLUMN drill_kind TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN drill_marks TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN drill_spots TEXT NOT NULL DEFAULT '';
