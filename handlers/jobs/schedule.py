"""Every job that runs on a timer: deadlines, letters, standings, reviews and pruning."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.casino import erasure
from bot.casino.service import Casino
from bot.casino.table import upkeep
from handlers.delivery.outbox import Outbox
from handlers.jobs.announcements import show_progress
from handlers.jobs.old_rounds import review_old_rounds
from handlers.jobs.tournaments import TournamentJobs
from handlers.limits import FloodGuard
from handlers.tasks import Tasks
from storage.errors import StorageUnavailableError

logger = logging.getLogger(__name__)

_TICK_SECONDS = 0.25


class Schedule:
    def __init__(
        self,
        casino: Casino,
        outbox: Outbox,
        flood_guard: FloodGuard,
        busy: Callable[[], bool],
        tournaments: TournamentJobs,
    ) -> None:
        self._casino = casino
        self._outbox = outbox
        self._flood_guard = flood_guard
        self._busy = busy
        self._tournaments = tournaments

    def start(self, tasks: Tasks) -> None:
        casino = self._casino
        tasks.start(self._redraw_lagging())
        jobs: list[tuple[Callable[[], Awaitable[None]], float]] = [
            (self._expire, _TICK_SECONDS),
            (casino.save_backlog, 0.5),
            (self._outbox.save_shown, 1),
            (partial(self._outbox.letters.send_waiting, self._busy), 1),
            (partial(review_old_rounds, casino), 2),
            (partial(show_progress, casino, self._outbox), 3),
            (self._tidy, 5),
            (partial(erasure.finish_all_erasing, casino), 10),
            (self._prune, 10),
            (self._tournaments.close_due, 1),
            (self._tournaments.show_changes, 1),
        ]
        for job, seconds in jobs:
            tasks.start(self._repeat(job, seconds))

    async def _repeat(self, job: Callable[[], Awaitable[None]], seconds: float) -> None:
        while True:
            await self._casino.clock.sleep(seconds)
            try:
                await job()
            except StorageUnavailableError as error:
                logger.error("The database refused a write: %s", error)
            except Exception:
                logger.exception("A job failed")

    async def _redraw_lagging(self) -> None:
        lagging = await self._casino.report(upkeep.lagging)
        while True:
            try:
                return await self._for_tables(upkeep.show_table, lagging)
            except StorageUnavailableError:
                await self._casino.clock.sleep(1)

    async def _expire(self) -> None:
        casino = self._casino
        backlog = self._casino.backlog
        processed = backlog.processed_until
        if backlog.turns_owed:
            await self._give_new_turns()
        first_due = await casino.report(upkeep.first_deadline)
        backlog.expect(first_due)
        if first_due is not None and first_due <= processed:
            due = await casino.report(lambda session: upkeep.overdue(session, processed))
            await self._for_tables(partial(upkeep.expire, processed_until=processed), due)

    async def _give_new_turns(self) -> None:
        backlog = self._casino.backlog
        # The write is queued before any other task runs, so no tournament closes in between.
        backlog.turns_owed = False
        try:
            await self._for_tables(upkeep.resume, await self._casino.run(upkeep.after_an_outage))
        except StorageUnavailableError:
            backlog.turns_owed = True
            raise

    async def _for_tables(self, use_case: Callable[..., None], ids: list[int]) -> None:
        """Together in one commit; a table that fails does not hold up the others."""
        runs = [self._casino.run(partial(use_case, table_id=table_id)) for table_id in ids]
        failures = await asyncio.gather(*runs, return_exceptions=True)
        for table_id, failure in zip(ids, failures, strict=True):
            if isinstance(failure, StorageUnavailableError):
                raise failure
            if failure:
                logger.error("A table failed: table=%s", table_id, exc_info=failure)

    async def _tidy(self) -> None:
        for chat_id, message_id in await self._casino.run(upkeep.take_read_answers):
            self._outbox.retire(chat_id, message_id)

    async def _prune(self) -> None:
        self._flood_guard.forget_the_calm(self._casino.clock.now())
        await self._casino.run(upkeep.prune)
