"""Looks after the database's file, and tells the operator's admins what needs them."""

import asyncio
import html
import logging
import threading
import time
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from pathlib import Path

from bot.casino import erasure
from bot.casino.operator import recovery
from bot.casino.service import Casino
from bot.views.catalog import catalog
from bot.views.screen import Screen
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import Reply
from storage import backups, schema
from storage.errors import StorageError
from storage.tables import Place

logger = logging.getLogger(__name__)

_FIRST_BACKUP_SECONDS = 3
_BACKUP_LOOK_SECONDS = 600
# Checking the file may take one part in this many of a core's time.
_CHECK_SHARE = 200
_CHECK_PATIENCE_SECONDS = 1


class DatabaseJobs:
    def __init__(self, casino: Casino, outbox: Outbox, path: Path, admins: Collection[int]) -> None:
        self._casino = casino
        self._outbox = outbox
        self._path = path
        self._admins = admins
        self._stopping = threading.Event()
        self._damage: str | None = None
        self._check: asyncio.Future[None] | None = None
        self._next_check_at = 0.0

    async def begin_run(self) -> None:
        generation = await self._casino.run_until_stored(
            lambda session: recovery.begin_run(session, self._path)
        )
        assert generation
        backups.note_generation(self._path, generation)
        await erasure.erase_before_serving(self._casino)

    async def end_run(self) -> None:
        self._stopping.set()
        if self._casino.database.available:
            try:
                generation = await self._casino.run(
                    lambda session: recovery.end_run(session, self._path)
                )
                backups.note_generation(self._path, generation)
            except (StorageError, OSError) as error:
                logger.warning("The end of the run was not noted: %s", error)

    async def back_up_daily(self, folder: Path, keep: int) -> None:
        casino = self._casino
        reported = None
        await casino.clock.sleep(_FIRST_BACKUP_SECONDS)
        while True:
            today = casino.policy.local(casino.clock.wall()).date()
            try:
                await asyncio.to_thread(self._renew_copies, folder, today, keep)
            except (StorageError, OSError) as error:
                if reported != today:
                    reported = today
                    logger.error("The backup failed: %s", error)
                    await self.tell_admins("alarm-backup", error)
            await casino.clock.sleep(_BACKUP_LOOK_SECONDS)

    async def damage(self) -> str | None:
        """A large file's verdict may be the last one, while a new check goes on."""
        if time.monotonic() >= self._next_check_at and (not self._check or self._check.done()):
            self._check = asyncio.ensure_future(asyncio.to_thread(self._check_the_file))
            await asyncio.wait([self._check], timeout=_CHECK_PATIENCE_SECONDS)
        return self._damage

    async def tell_admins(self, key: str, cause: Exception | Path) -> None:
        for admin in self._admins:
            t = catalog(await self._language_of(admin))
            screen = Screen(t(key, cause=html.escape(str(cause))))
            self._outbox.reply(Reply(Place(admin), screen, admin, key))

    async def _language_of(self, admin: int) -> str | None:
        player = None
        # The admin's own row may be what is damaged.
        with suppress(Exception):
            player = await self._casino.report(lambda session: session.find_player(admin))
        return self._casino.policy.language_of(player)

    def _renew_copies(self, folder: Path, today: date, keep: int) -> None:
        if copy := backups.back_up_daily(self._path, folder, today, keep, self._stopping.is_set):
            logger.info("Saved %s", copy)
        for copy in backups.delete_safety_copies(self._path, self._casino.policy.backup_days):
            logger.info("Deleted %s, which has been kept as long as a daily copy", copy)

    def _check_the_file(self) -> None:
        began = time.thread_time()
        try:
            schema.check(self._path, self._stopping.is_set)
            self._damage = None
        except StorageError as error:
            if not (self._damage or self._stopping.is_set()):
                logger.error("The database failed its check: %s", error)
            # Anyone may ask /health, so the file's path goes to the log alone.
            self._damage = "the database is damaged or unreadable"
        self._next_check_at = time.monotonic() + (time.thread_time() - began) * _CHECK_SHARE
