"""A Telegram bot that deals blackjack and Spanish 21 for play-money chips."""
