"""Every message that is not a table."""
