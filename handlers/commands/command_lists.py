"""What Telegram shows of the bot before anyone writes to it."""

import logging
import zlib
from collections.abc import Collection
from functools import partial

from telegram import (
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeChat,
    BotCommandScopeChatAdministrators,
)
from telegram.error import TelegramError

from bot.casino.players import profile
from bot.casino.service import Casino
from bot.casino.session import Session
from bot.views.catalog import LANGUAGES, OWN_TEXTS, Catalog, catalog
from handlers.client.api import Telegram
from handlers.commands.declaration import listed
from storage.tables import Place

logger = logging.getLogger(__name__)


async def publish_menus(telegram: Telegram, casino: Casino, operators: Collection[int]) -> None:
    """For each language and for the operators; and, when they have changed, chats' own lists."""
    for client in (None, *LANGUAGES):
        t = catalog(client or casino.policy.language)
        await telegram.set_commands(t, listed("private"), None, client)
        await telegram.set_commands(t, listed("members"), BotCommandScopeAllGroupChats(), client)
        await telegram.set_commands(
            t, listed("admins"), BotCommandScopeAllChatAdministrators(), client
        )
    for operator in operators:
        player = await casino.report(partial(Session.find_player, player_id=operator))
        t = catalog(casino.policy.language_of(player))
        await publish_for_chat(telegram, t, operator, operator=True)
    edition = zlib.crc32(repr((listed("private"), listed("admins"), OWN_TEXTS)).encode())
    if await casino.recall("menus") != edition:
        for chat_id, code in (await casino.report(profile.chosen_languages)).items():
            await publish_for_chat(telegram, catalog(code), chat_id, operator=chat_id in operators)
        await casino.remember("menus", edition)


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
            if (await telegram.patiently(current))[key]:
                continue
            # The default goes last, so that an interrupted start goes on next time.
            for language in (*LANGUAGES, None):
                if not (await telegram.patiently(partial(current, language)))[key]:
                    t = catalog(language or casino.policy.language)
                    await telegram.patiently(partial(fill, t(f"bot-{key}"), language))
    except TelegramError as error:
        logger.warning("The bot's description was not set: %s", error)
        return
    await casino.remember("described", 1)


async def publish_for_chat(telegram: Telegram, t: Catalog, chat_id: int, *, operator: bool) -> None:
    if Place(chat_id).group:
        await telegram.set_commands(t, listed("members"), BotCommandScopeChat(chat_id))
        await telegram.set_commands(t, listed("admins"), BotCommandScopeChatAdministrators(chat_id))
    else:
        names = listed("private", operator=operator)
        await telegram.set_commands(t, names, BotCommandScopeChat(chat_id))
