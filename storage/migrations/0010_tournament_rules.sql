-- A tournament keeps the limit that it began with. `trophy` is whether its winner got one.
ALTER TABLE tournaments ADD COLUMN max_bet INTEGER NOT NULL DEFAULT 500;
ALTER TABLE tournaments ADD COLUMN trophy INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN trophy_day INTEGER NOT NULL DEFAULT 0;

-- In undecided tournaments, unplayed rounds no longer cost chips, and finishers rank first.
UPDATE entries SET stack = stack + fine, score = score + fine + (played >= rounds) * 1000000000000,
    fine = 0
FROM tournaments WHERE tournaments.id = tournament_id AND state IN ('open', 'closing');
UPDATE tournaments SET cursor = 0 WHERE state = 'closing';
