"""Work that runs in the background, not in answer to an update."""
