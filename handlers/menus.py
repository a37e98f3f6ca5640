"""What Telegram shows of the bot before anyone writes to it."""

from collections.abc import Collection

from telegram import BotCommandScopeAllChatAdministrators, BotCommandScopeAllGroupChats

from bot.casino.service import Casino
from bot.views.catalog import LANGUAGES, catalog
from bot.views.menu import GROUP_ADMIN_COMMANDS, GROUP_COMMANDS, PRIVATE_COMMANDS
from handlers.api import Telegram


async def publish_menus(telegram: Telegram, casino: Casino, operators: Collection[int]) -> None:
    """For clients in each of the bot's languages, and for all others."""
    for language in (None, *LANGUAGES):
        for names, scope in (
            (PRIVATE_COMMANDS, None),
            (GROUP_COMMANDS, BotCommandScopeAllGroupChats()),
            (GROUP_ADMIN_COMMANDS, BotCommandScopeAllChatAdministrators()),
        ):
            await telegram.set_commands(catalog(language), names, scope, language)
    known = await casino.report(
        lambda session: {id_: session.find_player(id_) for id_ in operators}
    )
    for operator, player in known.items():
        await telegram.publish_commands(
            catalog(player.language if player else None), operator, True
        )
