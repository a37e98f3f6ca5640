-- Accuracy is ranked on the same boards as winnings. `share` is correct / decisions, times 10^12.
ALTER TABLE scores ADD COLUMN decisions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN correct INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN share INTEGER NOT NULL DEFAULT 0;
-- 0 for someone who has played only tournaments there, and so has no winnings to rank.
ALTER TABLE scores ADD COLUMN staked INTEGER NOT NULL DEFAULT 1;
DROP INDEX scores_ranked;
CREATE INDEX scores_ranked ON scores (week, chat_id, unlisted, staked, net DESC);
CREATE INDEX scores_by_accuracy ON scores (week, chat_id, unlisted, share DESC, decisions DESC)
WHERE decisions >= 50;

ALTER TABLE players ADD COLUMN right_moves INTEGER NOT NULL DEFAULT 0;
-- The latest decisions, oldest first: 1 for a right one, 0 for any other.
ALTER TABLE players ADD COLUMN recent_moves TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN title INTEGER NOT NULL DEFAULT 0;

-- What the mistakes in this spot have cost, in bets.
ALTER TABLE weak_spots ADD COLUMN cost REAL NOT NULL DEFAULT 0;

-- Every stored round is reviewed again in the background. That counts it for accuracy, and fills
-- these totals anew: tournaments' mistakes had been added to the wallet's.
ALTER TABLE results ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;
DROP INDEX results_to_review;
CREATE INDEX results_to_review ON results (player_id, round_id, counted) WHERE NOT counted;
UPDATE stats SET decisions = 0, mistakes = 0, mistake_cost = 0;

-- Everyone's list of the richest used to read every player.
CREATE INDEX players_by_worth ON players (balance + escrow, active_day)
WHERE last_game IS NOT NULL AND NOT (banned OR unlisted);
