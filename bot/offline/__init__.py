"""The subcommands that need neither Telegram nor a database."""
