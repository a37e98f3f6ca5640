"""Work that no update asks for: deadlines, reminders, reviews and pruning."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.casino.players import free_chips, profile
from bot.casino.players.coaching import review_rounds
from bot.casino.service import Casino
from bot.casino.table import upkeep
from bot.views.catalog import catalog
from bot.views.screens.wallet import reminder_screen
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import Reply
from handlers.jobs.announcements import Announcer
from handlers.jobs.tournaments import TournamentHost
from handlers.limits import FloodGuard
from handlers.tasks import Tasks
from storage import history, pending_deletes, tables, tournaments
from storage.errors import StorageUnavailableError
from storage.tables import Place

logger = logging.getLogger(__name__)

_TICK_SECONDS = 0.25
_TABLES_A_TICK = 500
# Telegram allows about 30 broadcast messages a second.
_REMINDERS_A_SECOND = 20
_REVIEWS_AT_ONCE = 50
# A review takes about half a millisecond, so they use a twentieth of the time at most.
_REVIEW_PAUSE_SECONDS = 0.01


class Chores:
    def __init__(
        self,
        casino: Casino,
        outbox: Outbox,
        flood_guard: FloodGuard,
        announcer: Announcer | None = None,
        host: TournamentHost | None = None,
    ) -> None:
        self._casino = casino
        self._outbox = outbox
        self._flood_guard = flood_guard
        self._announcer = announcer
        self._host = host
        # Reminders, announcements and letters share Telegram's one limit on broadcasts.
        self._broadcasting = asyncio.Lock()

    def start(self, tasks: Tasks) -> None:
        tasks.start(self._redraw_lagging())
        tasks.start(self._repeat(self._expire, _TICK_SECONDS))
        tasks.start(self._repeat(self._casino.save_shown, 1))
        tasks.start(self._repeat(self._casino.save_hearing, 0.5))
        tasks.start(self._repeat(self._review, 2))
        tasks.start(self._repeat(self._tidy, 5))
        tasks.start(self._repeat(partial(self._broadcast, self._send_reminders), 30))
        if announcer := self._announcer:
            tasks.start(self._repeat(partial(self._broadcast, announcer.send_pending), 1))
        tasks.start(self._repeat(self._erase, 10))
        if host := self._host:
            tasks.start(self._repeat(host.close_due, 1))
            tasks.start(self._repeat(host.show_changes, 1))
            tasks.start(self._repeat(partial(self._broadcast, host.send_letters), 1))
        tasks.start(self._repeat(self._prune, 10))

    async def _repeat(self, chore: Callable[[], Awaitable[None]], seconds: float) -> None:
        while True:
            await self._casino.clock.sleep(seconds)
            try:
                await chore()
            except StorageUnavailableError as error:
                logger.error("The database refused a write: %s", error)
            except Exception:
                logger.exception("A chore failed")

    async def _redraw_lagging(self) -> None:
        lagging = await self._casino.report(lambda session: tables.lagging_ids(session.sql))
        while True:
            try:
                return await self._for_tables(upkeep.show_table, lagging)
            except StorageUnavailableError:
                await self._casino.clock.sleep(1)

    async def _expire(self) -> None:
        casino, hearing = self._casino, self._casino.hearing
        heard = hearing.heard_until
        if hearing.turns_owed:
            await self._give_new_turns()
        first_due = await casino.database.read(tables.first_due)
        hearing.expect(first_due)
        if first_due is not None and first_due <= heard:
            due = await casino.database.read(lambda sql: tables.due_ids(sql, heard, _TABLES_A_TICK))
            await self._for_tables(partial(upkeep.expire, heard_until=heard), due)

    async def _give_new_turns(self) -> None:
        hearing = self._casino.hearing
        # Queued before `turns_owed` is cleared, so that no tournament closes in between.
        wall, seconds = self._casino.clock.wall(), self._casino.policy.turn_seconds
        prolonged = self._casino.database.write(
            lambda sql: tournaments.prolong(sql, wall + seconds)
        )
        hearing.turns_owed = False
        try:
            await prolonged
            waiting = await self._casino.report(lambda at: tables.waiting_ids(at.sql, at.now))
            await self._for_tables(upkeep.resume, waiting)
        except StorageUnavailableError:
            hearing.turns_owed = True
            raise

    async def _for_tables(self, use_case: Callable[..., None], ids: list[int]) -> None:
        """Together in one commit; a table that fails does not hold up the others."""
        runs = [self._casino.run(partial(use_case, table_id=table_id)) for table_id in ids]
        for table_id, failure in zip(
            ids, await asyncio.gather(*runs, return_exceptions=True), strict=True
        ):
            if isinstance(failure, StorageUnavailableError):
                raise failure
            if failure:
                logger.error("A table failed: table=%s", table_id, exc_info=failure)

    async def _review(self) -> None:
        while (
            await review_rounds(self._casino, None, _REVIEWS_AT_ONCE, _REVIEW_PAUSE_SECONDS)
            == _REVIEWS_AT_ONCE
        ):
            pass

    async def _tidy(self) -> None:
        read = await self._casino.report(
            lambda at: pending_deletes.due(at.sql, at.now, _TABLES_A_TICK)
        )
        if read:
            for chat_id, message_id in read:
                self._outbox.retire(chat_id, message_id)
            await self._casino.database.write(lambda sql: pending_deletes.remove(sql, read))

    async def _erase(self) -> None:
        for player_id in await self._casino.database.read(history.being_erased):
            await profile.finish_erasing(self._casino, player_id)

    async def _broadcast(self, send: Callable[[], Awaitable[None]]) -> None:
        async with self._broadcasting:
            await send()

    async def _send_reminders(self) -> None:
        casino = self._casino
        while await casino.report(free_chips.next_reminder) and (
            player := await casino.run(free_chips.take_reminder)
        ):
            screen = reminder_screen(catalog(self._casino.policy.language_of(player)))
            self._outbox.reply(Reply(Place(player.id), screen, player.id, "reminder", unasked=True))
            await casino.clock.sleep(1 / _REMINDERS_A_SECOND)

    async def _prune(self) -> None:
        self._flood_guard.forget_the_calm(self._casino.clock.now())
        await self._casino.run(upkeep.prune)
