services:
  bot:
    build: .
    env_file: .env
    environment:
      # Wins over .env, so that the database is always on the volume.
      DATABASE_PATH: /data/blackjack.db
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 10s

volumes:
  data:
