"""Work that runs on a timer, not in answer to an update."""
