"""Runs the tables' timers, and redraws the tables that the last run left behind."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bot.casino.service import Casino
from bot.casino.table import upkeep
from storage.errors import StorageUnavailableError

logger = logging.getLogger(__name__)

_BETWEEN_BATCHES_SECONDS = 0.25


class TableJobs:
    def __init__(self, casino: Casino) -> None:
        self._casino = casino

    async def redraw_lagging(self) -> None:
        lagging = await self._casino.report(upkeep.lagging)
        while True:
            try:
                return await self._for_tables(upkeep.show_table, lagging)
            except StorageUnavailableError:
                await self._casino.clock.sleep(1)

    async def expire(self) -> float | None:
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
        return _BETWEEN_BATCHES_SECONDS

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
