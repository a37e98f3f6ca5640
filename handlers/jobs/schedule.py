"""Every background job: deadlines, letters, standings, reviews and pruning."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bot.casino import erasure
from bot.casino.service import Casino
from bot.casino.table import upkeep
from handlers.delivery.outbox import Outbox
from handlers.jobs.announcements import show_progress
from handlers.jobs.job import Job, keep_running, watch_the_clock
from handlers.jobs.old_rounds import review_old_rounds
from handlers.jobs.tournaments import TournamentJobs
from handlers.limits import FloodGuard
from handlers.tasks import Tasks
from storage import pending_deletes
from storage.errors import StorageUnavailableError

logger = logging.getLogger(__name__)

_DEADLINE_DELAY_SECONDS = 0.25
# Answers that come due close together are deleted together.
_TIDY_SECONDS = 2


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
        jobs = [
            Job(self._expire, delay=_DEADLINE_DELAY_SECONDS),
            Job(casino.save_backlog, delay=0.5),
            Job(self._outbox.save_shown, delay=1),
            Job(partial(self._outbox.letters.send_waiting, self._busy), delay=0.5),
            Job(self._tournaments.close_due, delay=0.5),
            Job(self._tournaments.show_changes, delay=0.5),
            Job(partial(show_progress, casino, self._outbox), delay=3),
            Job(partial(review_old_rounds, casino), delay=10),
            Job(self._tidy, delay=10),
            Job(partial(erasure.finish_all_erasing, casino), delay=10),
            Job(self._prune, delay=10),
        ]
        tasks.start(self._redraw_lagging())
        tasks.start(watch_the_clock(casino))
        for job in jobs:
            tasks.start(keep_running(job, casino))

    async def _redraw_lagging(self) -> None:
        lagging = await self._casino.report(upkeep.lagging)
        while True:
            try:
                return await self._for_tables(upkeep.show_table, lagging)
            except StorageUnavailableError:
                await self._casino.clock.sleep(1)

    async def _expire(self) -> float | None:
        casino = self._casino
        backlog = casino.backlog
        processed = backlog.processed_until
        if backlog.turns_owed:
            await self._give_new_turns()
        first_due = await casino.report(upkeep.first_deadline)
        if first_due is None:
            return None
        if first_due > processed:
            return backlog.expect(first_due)
        due = await casino.report(lambda session: upkeep.overdue(session, processed))
        await self._for_tables(partial(upkeep.expire, processed_until=processed), due)
        return _DEADLINE_DELAY_SECONDS

    async def _give_new_turns(self) -> None:
        backlog = self._casino.backlog
        # The write is queued before any other task runs, so no tournament closes in between.
        backlog.turns_owed = False
        try:
            await self._for_tables(upkeep.resume, await self._casino.run(upkeep.after_an_outage))
        except StorageUnavailableError:
            backlog.turns_owed = True
            raise
        # Tournaments have been waiting for this, even if it changed nothing.
        self._casino.bell.ring()

    async def _for_tables(self, use_case: Callable[..., None], ids: list[int]) -> None:
        """Together in one commit; a table that fails does not hold up the others."""
        runs = [self._casino.run(partial(use_case, table_id=table_id)) for table_id in ids]
        failures = await asyncio.gather(*runs, return_exceptions=True)
        for table_id, failure in zip(ids, failures, strict=True):
            if isinstance(failure, StorageUnavailableError):
                raise failure
            if failure:
                logger.error("A table failed: table=%s", table_id, exc_info=failure)

    async def _tidy(self) -> float | None:
        casino = self._casino
        first_due = await casino.database.read(pending_deletes.first_due)
        if first_due is None:
            return None
        if first_due <= casino.clock.now():
            for chat_id, message_id in await casino.run(upkeep.take_read_answers):
                self._outbox.retire(chat_id, message_id)
        return max(first_due - casino.clock.now(), _TIDY_SECONDS)

    async def _prune(self) -> None:
        self._flood_guard.forget_the_calm(self._casino.clock.now())
        await self._casino.run(upkeep.prune)
