"""What the person who runs the bot does: accounts, announcements, audits and restores."""
