-- An entrant who is banned, barred, muted or has left the group has no place until that ends.
ALTER TABLE entries ADD COLUMN excluded INTEGER NOT NULL DEFAULT 0;
UPDATE entries SET excluded = 1 FROM tournaments
WHERE tournaments.id = tournament_id AND state IN ('open', 'closing') AND (
    player_id IN (SELECT id FROM players WHERE banned)
    OR (chat_id, player_id) IN (SELECT chat_id, user_id FROM restraints WHERE kind = 'barred')
);
DROP INDEX entries_ranked;
CREATE INDEX entries_ranked ON entries (tournament_id, score DESC, played, excluded)
WHERE played > 0 AND NOT excluded;

UPDATE scores SET unlisted = unlisted | 1
WHERE (chat_id, player_id) IN (SELECT chat_id, user_id FROM restraints WHERE kind = 'barred');
