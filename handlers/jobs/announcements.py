"""Sends an announcement to every player, slowly enough for Telegram and behind live play."""

import asyncio
from collections.abc import Callable
from functools import partial

from telegram.error import RetryAfter, TelegramError, TimedOut

from bot.casino.operator import announcements as announcing
from bot.casino.service import Casino
from bot.views.catalog import catalog
from bot.views.screens.operator import announcement_screen, progress_screen
from handlers.client.api import Telegram
from handlers.client.errors import Failure, backoff, classify, flood_wait
from handlers.client.transport import UnansweredError
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import Reply
from storage import announcements
from storage.announcements import Announcement
from storage.players import Player
from storage.tables import Place

# Twenty a second, of the thirty that Telegram allows for broadcasts.
_AT_ONCE = 5
_PAUSE_SECONDS = 0.25
_PROGRESS_SECONDS = 5
_MOST_FLOOD_WAITS = 3


class Announcer:
    def __init__(
        self, casino: Casino, telegram: Telegram, outbox: Outbox, busy: Callable[[], bool]
    ) -> None:
        self._casino = casino
        self._telegram = telegram
        self._outbox = outbox
        self._busy = busy

    async def send_pending(self) -> None:
        casino, clock = self._casino, self._casino.clock
        number = await casino.database.read(announcements.being_sent)
        delivered, shown_at = 0, clock.now()
        while number:
            while self._busy():
                await clock.sleep(1)
            announcement, recipients = await casino.run(
                partial(
                    announcing.take_recipients,
                    announcement_id=number,
                    delivered=delivered,
                    limit=_AT_ONCE,
                )
            )
            if not recipients or clock.now() - shown_at >= _PROGRESS_SECONDS:
                shown_at = clock.now()
                await self._show_progress(announcement)
            if not recipients:
                return
            sends = [self._send(announcement.text, recipient) for recipient in recipients]
            delivered = sum(await asyncio.gather(*sends))
            await clock.sleep(_PAUSE_SECONDS)

    async def _send(self, text: str, player: Player) -> bool:
        t, failures = catalog(self._casino.policy.language_of(player)), 0
        place, screen, floods = Place(player.id), announcement_screen(t, text), 0
        while floods < _MOST_FLOOD_WAITS:
            try:
                await self._telegram.send(place, screen)
                return True
            except TelegramError as error:
                # A call that got no answer may have landed, and nobody is to get it twice.
                if (
                    isinstance(error, UnansweredError | TimedOut)
                    or classify(error) is not Failure.PASSING
                ):
                    return False
                wait = flood_wait(error) if isinstance(error, RetryAfter) else backoff(failures)
                floods += isinstance(error, RetryAfter)
            failures += 1
            await self._casino.clock.sleep(wait)
        # This chat is using all its writes. Its own sender finds one, and the others go on.
        self._outbox.reply(Reply(place, screen, player.id, screen, unasked=True))
        return False

    async def _show_progress(self, announcement: Announcement) -> None:
        author, message_id = announcement.author, announcement.message_id
        player = await self._casino.report(lambda session: session.known_player(author))
        screen = progress_screen(catalog(self._casino.policy.language_of(player)), announcement)
        self._outbox.reply(Reply(Place(author), screen, author, message_id, replaces=message_id))
