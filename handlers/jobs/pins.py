"""Pins and unpins tables' messages, beside the chats' senders so that no table waits for it."""

import logging
from functools import partial

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.casino import pinning
from bot.casino.service import Casino
from bot.casino.session import NOBODY
from bot.views.catalog import catalog
from bot.views.screen import Screen
from handlers.client.api import Telegram
from handlers.client.errors import Failure, classify, flood_wait
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import Reply
from handlers.tasks import Tasks
from storage.pins import Pin
from storage.tables import Place

logger = logging.getLogger(__name__)

_MOST_ON_THE_WAY = 50
_RETRY_SECONDS = 5


class Pinner:
    def __init__(self, casino: Casino, telegram: Telegram, outbox: Outbox, tasks: Tasks) -> None:
        self._casino = casino
        self._telegram = telegram
        self._outbox = outbox
        self._tasks = tasks
        # A chat has one call on its way at most.
        self._busy_chats: set[int] = set()

    async def catch_up(self) -> float | None:
        # A call that ends during the read would still look due in it.
        skipped = set(self._busy_chats)
        waiting = await self._casino.report(partial(pinning.waiting, limit=_MOST_ON_THE_WAY))
        for pin in waiting:
            assert pin.due is not None
            wait = pin.due - self._casino.clock.now()
            if wait > 0:
                return wait
            if pin.chat_id not in skipped:
                skipped.add(pin.chat_id)
                self._busy_chats.add(pin.chat_id)
                self._tasks.start(self._attempt(pin))
        return None

    async def _attempt(self, pin: Pin) -> None:
        call = self._telegram.pin if pin.wanted else self._telegram.unpin
        try:
            await call(pin.chat_id, pin.message_id)
        except TelegramError as error:
            logger.debug("A pin was not changed: chat=%s: %s", pin.chat_id, error)
            await self._note_failure(pin, error)
        else:
            await self._casino.run_until_stored(partial(pinning.note_taken, pin=pin))
        finally:
            self._busy_chats.remove(pin.chat_id)
            self._casino.bell.ring()

    async def _note_failure(self, pin: Pin, error: TelegramError) -> None:
        store = self._casino.run_until_stored
        failure = Failure.CHAT_LOST if isinstance(error, ChatMigrated) else classify(error)
        if failure is Failure.PASSING:
            seconds = flood_wait(error) if isinstance(error, RetryAfter) else _RETRY_SECONDS
            await store(partial(pinning.retry_later, pin=pin, seconds=seconds))
        elif failure is Failure.UNCHANGED:
            await store(partial(pinning.note_taken, pin=pin))
        elif failure is not Failure.REJECTED:
            await store(partial(pinning.give_up, pin=pin))
        elif await store(partial(pinning.note_refused, pin=pin)):
            await self._tell_the_admins(Place(pin.chat_id, pin.topic_id))

    async def _tell_the_admins(self, place: Place) -> None:
        settings = await self._casino.report(lambda session: session.settings_of(place.chat_id))
        t = catalog(self._casino.policy.language_in(settings))
        self._outbox.reply(Reply(place, Screen(t("pin-refused")), NOBODY, "pin-refused"))
