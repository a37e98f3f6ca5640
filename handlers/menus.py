"""What Telegram shows of the bot before anyone writes to it."""

from telegram import BotCommandScopeAllChatAdministrators, BotCommandScopeAllGroupChats

from bot.views.catalog import LANGUAGES, catalog
from bot.views.menu import GROUP_ADMIN_COMMANDS, GROUP_COMMANDS, PRIVATE_COMMANDS
from handlers.api import Telegram


async def publish_menus(telegram: Telegram) -> None:
    """For clients in each of the bot's languages, and for all others."""
    for language in (None, *LANGUAGES):
        for names, scope in (
            (PRIVATE_COMMANDS, None),
            (GROUP_COMMANDS, BotCommandScopeAllGroupChats()),
            (GROUP_ADMIN_COMMANDS, BotCommandScopeAllChatAdministrators()),
        ):
            await telegram.set_commands(catalog(language), names, scope, language)
