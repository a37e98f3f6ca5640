"""The calls that the bot makes to Telegram, and what their errors mean."""
