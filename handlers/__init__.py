"""Everything that talks to Telegram."""

import bot.released  # noqa: F401 (old import paths)
