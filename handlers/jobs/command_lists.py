"""Keeps Telegram's lists of commands as they should be, with no call for a list that it has."""

import logging
import zlib
from functools import partial
from typing import TypeAlias

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.casino import command_lists
from bot.casino.policy import Policy
from bot.casino.service import Casino
from bot.casino.session import Session
from bot.views.catalog import FALLBACK, LANGUAGES, NEAREST, Catalog, catalog
from handlers.client.api import Telegram
from handlers.client.errors import Failure, classify, flood_wait
from handlers.commands.declaration import listed
from storage.command_lists import Check, Readers
from storage.tables import Place

logger = logging.getLogger(__name__)

# Each command's name and description.
_Commands: TypeAlias = list[tuple[str, str]]

_BETWEEN_CHATS_SECONDS = 0.1
_FIRST_RETRY_SECONDS = 1
_LONGEST_RETRY_SECONDS = 30


class CommandLists:
    def __init__(self, casino: Casino, telegram: Telegram) -> None:
        self._casino = casino
        self._telegram = telegram
        self._started = False
        self._failures = 0

    async def catch_up(self) -> None:
        casino = self._casino
        if not self._started:
            await casino.run(partial(command_lists.check_at_start, edition=self._edition()))
            self._started = True
        while check := await casino.report(command_lists.next_check):
            if pause := await self._publish(check):
                await casino.clock.sleep(pause)

    async def _publish(self, check: Check) -> float:
        """Sends the chat's lists that have changed. Gives the seconds to pause after it."""
        changed = await self._casino.report(partial(self._changed_lists, chat_id=check.chat_id))
        taken = {}
        retry_after = 0.0
        for readers, commands in changed.items():
            try:
                await self._telegram.set_commands(commands, check.chat_id, *readers)
            except TelegramError as error:
                logger.warning("A list of commands was not set: chat=%s: %s", check.chat_id, error)
                retry_after = self._retry_after(error)
                if retry_after:
                    break
            else:
                self._failures = 0
                taken[readers] = self._digest(commands)
        record = partial(command_lists.record, check=check, digests=taken, done=not retry_after)
        await self._casino.run(record)
        if changed and check.chat_id != command_lists.EVERY_CHAT:
            return max(retry_after, _BETWEEN_CHATS_SECONDS)
        return retry_after

    def _retry_after(self, error: TelegramError) -> float:
        """Zero if trying again would not help."""
        if isinstance(error, RetryAfter):
            return max(flood_wait(error), _FIRST_RETRY_SECONDS)
        if isinstance(error, ChatMigrated) or classify(error) is not Failure.PASSING:
            return 0
        self._failures += 1
        return min(_FIRST_RETRY_SECONDS * self._failures, _LONGEST_RETRY_SECONDS)

    def _changed_lists(self, session: Session, chat_id: int) -> dict[Readers, _Commands]:
        taken = command_lists.taken(session, chat_id)
        if chat_id == command_lists.EVERY_CHAT:
            wanted = _shared_lists(session.policy, {each.client_language for each in taken})
        else:
            wanted = _own_lists(session, chat_id)
        return {
            readers: commands
            for readers, commands in wanted.items()
            if taken.get(readers) != self._digest(commands)
        }

    def _digest(self, content: object) -> int:
        """Another bot's token has none of the lists, whatever they hold."""
        return zlib.crc32(repr((self._telegram.bot.id, content)).encode())

    def _edition(self) -> int:
        """Changes when any chat's own list may have."""
        policy = self._casino.policy
        names = [listed("private", operator=True), listed("members"), listed("admins")]
        texts = [_worded(catalog(code), each) for code in LANGUAGES for each in names]
        return self._digest((texts, policy.language, sorted(policy.admin_ids)))


def _shared_lists(policy: Policy, published: set[str]) -> dict[Readers, _Commands]:
    """The list with no language serves each client that has none of its own."""
    nearest = [code for code in NEAREST if policy.language is None or code in published]
    lists = {}
    for client in ("", *LANGUAGES, *nearest):
        t = catalog(client or policy.language or FALLBACK)
        lists[Readers("default", client)] = _worded(t, listed("private"))
        lists[Readers("all_group_chats", client)] = _worded(t, listed("members"))
        lists[Readers("all_chat_administrators", client)] = _worded(t, listed("admins"))
    return lists


def _own_lists(session: Session, chat_id: int) -> dict[Readers, _Commands]:
    policy = session.policy
    if Place(chat_id).group:
        t = catalog(policy.language_in(session.settings_of(chat_id)))
        return {
            Readers("chat"): _worded(t, listed("members")),
            Readers("chat_administrators"): _worded(t, listed("admins")),
        }
    t = catalog(policy.language_of(session.find_player(chat_id)))
    return {Readers("chat"): _worded(t, listed("private", operator=chat_id in policy.admin_ids))}


def _worded(t: Catalog, names: list[str]) -> _Commands:
    return [(name, t(f"command-{name}")) for name in names]
