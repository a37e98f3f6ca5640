"""Everything that is SQL."""

import bot.released  # noqa: F401 (old import paths)
