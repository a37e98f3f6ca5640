-- A wallet's chips in play are `escrow`, and so are an entrant's.
ALTER TABLE entries RENAME COLUMN held TO escrow;

ALTER TABLE tables DROP COLUMN repost_round;
