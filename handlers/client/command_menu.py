"""What Telegram shows of the bot before anyone writes to it."""

import logging
import zlib
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import TypeVar

from telegram import (
    BotCommandScope,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeChat,
    BotCommandScopeChatAdministrators,
)
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.casino.service import Casino
from bot.views.catalog import LANGUAGES, OWN_TEXTS, catalog
from handlers.client.api import Telegram
from handlers.client.errors import flood_wait
from handlers.commands.declaration import listed
from storage import menus

logger = logging.getLogger(__name__)

_T = TypeVar("_T")


async def publish_menus(telegram: Telegram, casino: Casino, operators: Collection[int]) -> None:
    """For each language, for the operators, and for groups whose own lists are out of date."""

    async def publish(
        language: str | None, names: list[str], scope: BotCommandScope | None, client: str | None
    ) -> bool:
        """False if it is worth another try at the next start."""
        commands = [(name, catalog(language)(f"command-{name}")) for name in names]
        try:
            await _patiently(casino, partial(telegram.bot.set_my_commands, commands, scope, client))
        except TelegramError as error:
            logger.warning("The command menu was not set: %s", error)
            return isinstance(error, BadRequest | Forbidden | ChatMigrated)
        return True

    policy, members, admins = casino.policy, listed("members"), listed("admins")
    for client in (None, *LANGUAGES):
        language = client or policy.language
        await publish(language, listed("private"), None, client)
        await publish(language, members, BotCommandScopeAllGroupChats(), client)
        await publish(language, admins, BotCommandScopeAllChatAdministrators(), client)
    known = await casino.report(
        lambda session: {id_: session.find_player(id_) for id_ in operators}
    )
    for operator, player in known.items():
        scope = BotCommandScopeChat(operator)
        await publish(policy.language_of(player), listed("private", True), scope, None)
    edition = zlib.crc32(repr((members, admins, OWN_TEXTS)).encode())
    for group, code in await casino.database.read(partial(menus.outdated, edition=edition)):
        done = await publish(code, members, BotCommandScopeChat(group), None)
        if done and await publish(code, admins, BotCommandScopeChatAdministrators(group), None):
            await casino.database.write(partial(menus.note_given, chat_id=group, edition=edition))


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
            if (await _patiently(casino, current))[key]:
                continue
            # The default goes last, so that an interrupted start goes on next time.
            for language in (*LANGUAGES, None):
                if not (await _patiently(casino, partial(current, language)))[key]:
                    t = catalog(language or casino.policy.language)
                    await _patiently(casino, partial(fill, t(f"bot-{key}"), language))
    except TelegramError as error:
        logger.warning("The bot's description was not set: %s", error)
        return
    await casino.remember("described", 1)


async def _patiently(casino: Casino, call: Callable[[], Awaitable[_T]]) -> _T:
    """A start makes dozens of these calls, so Telegram may ask for a pause."""
    while True:
        try:
            return await call()
        except RetryAfter as error:
            await casino.clock.sleep(flood_wait(error))
