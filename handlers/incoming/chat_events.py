"""Updates that come from Telegram itself: chatter, arrivals, departures and migrations."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from bot.casino import letters
from bot.casino.chats import membership
from bot.casino.service import Casino
from bot.casino.session import Session
from bot.casino.table import upkeep
from bot.views.catalog import catalog
from bot.views.screens.menu import greeting_screen
from handlers.client.api import Telegram
from handlers.delivery.letters import sealed
from handlers.delivery.outbox import Outbox
from handlers.incoming.events import (
    BotAdded,
    BotRemoved,
    Chatter,
    Event,
    MemberLeft,
    MembersPresent,
    Migrated,
)
from storage.errors import StorageUnavailableError

T = TypeVar("T")


# A supergroup that was a group a moment ago is not greeted, and the bot may hear that second.
_GREETING_DELAY_SECONDS = 1


class Notifications:
    def __init__(self, casino: Casino, telegram: Telegram, outbox: Outbox) -> None:
        self._casino = casino
        self._telegram = telegram

    async def handle(self, update_id: int, event: Event) -> None:
        async def once(use_case: Callable[[Session], T]) -> T | None:
            return await self._casino.insist(use_case, update_id)

        match event:
            case Chatter(place, counting_id):
                with suppress(StorageUnavailableError):
                    await self._casino.run(lambda at: upkeep.count_message(at, place, counting_id))
            case MemberLeft(chat_id, user_id):
                await once(lambda session: membership.left(session, chat_id, user_id))
            case MembersPresent():
                await once(lambda session: membership.present(session, *event))
            case BotAdded():
                await once(partial(self._greet, event))
            case BotRemoved(chat_id):
                await once(lambda session: membership.bot_removed(session, chat_id))
            case Migrated(old_id, new_id):
                await once(lambda session: upkeep.move_chat(session, old_id, new_id))

    def _greet(self, added: BotAdded, session: Session) -> None:
        if settings := membership.greet(session, *added):
            t = catalog(session.policy.language_in(settings))
            greeting = sealed(greeting_screen(t, self._telegram.bot.username))
            letters.post(session, added.chat_id, greeting, _GREETING_DELAY_SECONDS)
