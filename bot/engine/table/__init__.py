"""A table between and during rounds: its state, and every change to it as a pure function."""
