"""The game. Pure: time, funds and seeds come in as arguments."""
