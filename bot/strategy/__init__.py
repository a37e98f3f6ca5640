"""What each move is worth, computed from the rules. Pure."""
