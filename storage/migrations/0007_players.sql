-- What the player's Telegram client is set to, for DEFAULT_LANGUAGE=auto.
ALTER TABLE players ADD COLUMN client_language TEXT;
