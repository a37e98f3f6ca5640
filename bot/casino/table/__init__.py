"""Playing at a table: presses, typed moves, payouts, timers and the table's message."""
