"""Gets messages into chats. Nothing that is stored waits for this or depends on it."""
