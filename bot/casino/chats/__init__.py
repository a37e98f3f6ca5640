"""What belongs to a chat: its settings, and who may play there."""
