"""Sets a chat's own list of commands at once. `handlers.jobs.command_lists` is replacing this."""

from contextlib import suppress

from telegram.error import TelegramError

from bot.views.catalog import Catalog
from handlers.client.api import Telegram
from handlers.commands.declaration import listed


async def publish_for_chat(telegram: Telegram, t: Catalog, chat_id: int, *, operator: bool) -> None:
    names = listed("members") if chat_id < 0 else listed("private", operator=operator)
    with suppress(TelegramError):
        await telegram.set_commands([(n, t(f"command-{n}")) for n in names], chat_id, "chat", "")
