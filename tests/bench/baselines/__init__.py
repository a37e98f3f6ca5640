"""Programs with no game, which answer a press and edit its message."""
