"""What Telegram shows of the bot before anyone writes to it."""

import logging
from collections.abc import Collection

from telegram import BotCommandScopeAllChatAdministrators, BotCommandScopeAllGroupChats
from telegram.error import TelegramError

from bot.casino.service import Casino
from bot.views.catalog import LANGUAGES, catalog
from handlers.client.api import Telegram
from handlers.commands.declaration import listed

logger = logging.getLogger(__name__)


async def publish_menus(telegram: Telegram, casino: Casino, operators: Collection[int]) -> None:
    """For clients in each of the bot's languages, and for all others."""
    default = casino.policy.language
    for language in (None, *LANGUAGES):
        for names, scope in (
            (listed("private"), None),
            (listed("members"), BotCommandScopeAllGroupChats()),
            (listed("admins"), BotCommandScopeAllChatAdministrators()),
        ):
            await telegram.set_commands(catalog(language or default), names, scope, language)
    known = await casino.report(
        lambda session: {id_: session.find_player(id_) for id_ in operators}
    )
    for operator, player in known.items():
        await telegram.publish_commands(catalog(casino.policy.language_of(player)), operator, True)


async def describe(telegram: Telegram, casino: Casino) -> None:
    """Once. Anything that the operator wrote stays, and is not hidden behind a translation."""
    if await casino.recall("described"):
        return
    bot = telegram.bot
    try:
        for key, current, fill in (
            ("description", bot.get_my_description, bot.set_my_description),
            ("short_description", bot.get_my_short_description, bot.set_my_short_description),
        ):
            if (await current())[key]:
                continue
            # The default goes last, so that an interrupted start goes on next time.
            for language in (*LANGUAGES, None):
                if not (await current(language))[key]:
                    t = catalog(language or casino.policy.language)
                    await fill(t(f"bot-{key}"), language)
    except TelegramError as error:
        logger.warning("The bot's description was not set: %s", error)
        return
    await casino.remember("described", 1)
