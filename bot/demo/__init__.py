"""A small Bot API on loopback, and a chat page for it. The tests and the benchmark use it too."""
