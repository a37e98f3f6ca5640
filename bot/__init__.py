"""A Telegram bot that deals blackjack and Spanish 21 for play-money chips."""

import bot.released  # noqa: F401 (old import paths)
