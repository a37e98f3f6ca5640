"""One writing connection that commits all waiting work together, and two for reports."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import aiosqlite
from filelock import FileLock, Timeout

from storage import private_files, rebuilding, schema
from storage.errors import StorageError, StorageUnavailableError

T = TypeVar("T")
Sql: TypeAlias = sqlite3.Connection
Work: TypeAlias = Callable[[Sql], T]

# How long a batch waits for another program's lock before its moves are refused.
BUSY_SECONDS = 1.0
# Moves wait while the files are scrubbed, so that gets one part in this many of the time.
_SCRUB_SHARE = 20
_SHORTEST_REST_SECONDS = 0.1
_LONGEST_REST_SECONDS = 10
_SCRUB_PATIENCE_MS = 20
_OUTAGES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
)


class _Connection(aiosqlite.Connection):
    """Runs a whole function on the connection's thread: one hop, not one for each statement."""

    def __init__(self, path: Path) -> None:
        super().__init__(partial(_connect, path), iter_chunk_size=64)

    async def run(self, work: Work[T]) -> T:
        return cast(T, await self._execute(work, self._conn))  # type: ignore[no-untyped-call]


def _connect(path: Path) -> Sql:
    sql = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    sql.execute("PRAGMA foreign_keys = ON")
    sql.execute("PRAGMA synchronous = FULL")
    sql.execute("PRAGMA secure_delete = ON")
    return sql


class Database:
    def __init__(
        self, writer: _Connection, reader: _Connection, slow_reader: _Connection, *, new: bool
    ) -> None:
        self._writer = writer
        self._reader = reader
        self._slow_reader = slow_reader
        self._waiting: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._newest_batch_ended = asyncio.Event()
        self._newest_batch_ended.set()
        self._task: asyncio.Task[None] | None = None
        self._scrub_wanted = False
        self._scrubber: asyncio.Task[None] | None = None
        self.available = True
        self.new = new

    @property
    def queue_depth(self) -> int:
        return len(self._waiting)

    def write(self, work: Work[T]) -> asyncio.Future[T]:
        """Queue `work`; the result comes once it is durable. It may run more than once."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        if not self._waiting:
            self._newest_batch_ended = asyncio.Event()
        self._waiting.append((work, future))
        if self._task is None:
            self._task = asyncio.create_task(self._commit_batches())
        return future

    async def flush(self) -> None:
        """Wait until all the work queued so far is committed or has failed."""
        await self._newest_batch_ended.wait()

    async def read(self, work: Work[T]) -> T:
        """Run `work` on one consistent view of the database, without holding up the writer."""
        return await self._reader.run(partial(_in_snapshot, work))

    async def read_slowly(self, work: Work[T]) -> T:
        """The same for work that can take long, so that other reading does not wait for it."""
        return await self._slow_reader.run(partial(_in_snapshot, work))

    def scrub(self) -> None:
        """Soon, rid the files of the bytes of everything that has been deleted so far."""
        self._scrub_wanted = True
        if self._scrubber is None:
            self._scrubber = asyncio.create_task(self._scrub_while_wanted())

    async def close(self) -> None:
        if self._task:
            await self._task
        if self._scrubber:
            self._scrubber.cancel()
            await asyncio.wait([self._scrubber])

    async def _scrub_while_wanted(self) -> None:
        while self._scrub_wanted:
            self._scrub_wanted = False
            began = time.monotonic()
            if not await self._writer.run(_scrub):
                self._scrub_wanted = True
            rest = (time.monotonic() - began) * _SCRUB_SHARE
            await asyncio.sleep(min(max(rest, _SHORTEST_REST_SECONDS), _LONGEST_REST_SECONDS))
        self._scrubber = None

    async def _commit_batches(self) -> None:
        while self._waiting:
            batch = self._waiting
            ended = self._newest_batch_ended
            self._waiting = []
            outcomes = await self._writer.run(partial(_commit, [work for work, _ in batch]))
            self.available = not isinstance(outcomes[-1], StorageUnavailableError)
            # First, so that the next updates are on their way while these are answered.
            ended.set()
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
        self._task = None


def _commit(batch: Sequence[Work[Any]], sql: Sql) -> list[Any]:
    """Each work's result or exception. When one fails, the batch runs again without it."""
    failures: dict[int, Exception] = {}
    while True:
        outcomes: list[Any] = []
        running = None
        try:
            if sql.in_transaction:
                sql.rollback()
            sql.execute("BEGIN IMMEDIATE")
            for running, work in enumerate(batch):
                outcomes.append(failures[running] if running in failures else work(sql))
            running = None
            sql.execute("COMMIT")
            return outcomes
        except Exception as error:
            if running is None or getattr(error, "sqlite_errorcode", 0) & 0xFF in _OUTAGES:
                with suppress(sqlite3.Error):
                    sql.rollback()
                return [StorageUnavailableError(str(error)) for _ in batch]
            failures[running] = error


def _scrub(sql: Sql) -> bool:
    """False if it must be tried again: the log cannot be emptied while a reader needs it."""
    try:
        sql.execute(f"PRAGMA busy_timeout = {_SCRUB_PATIENCE_MS}")
        if rebuilding.size_of(sql) <= rebuilding.LARGEST_IN_PLAY and _empty_the_log(sql):
            rebuilding.rebuild(sql)
        return _empty_the_log(sql)
    except sqlite3.Error:
        return False
    finally:
        sql.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")


def _empty_the_log(sql: Sql) -> bool:
    busy, _, _ = sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy


def _in_snapshot(work: Work[T], sql: Sql) -> T:
    sql.execute("BEGIN")
    try:
        return work(sql)
    finally:
        sql.rollback()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps any second copy of the bot out of the file."""
    with ExitStack() as stack:
        try:
            lock = path.with_name(f"{path.name}.lock")
            private_files.create(lock, path)
            stack.enter_context(FileLock(lock, mode=private_files.FILE_MODE, blocking=False))
        except Timeout:
            raise StorageError(f"another copy of the bot is already using {path}") from None
        except OSError as error:
            raise StorageError(f"cannot open the database {path}: {error}") from None
        yield


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Create or migrate the file, and keep any second copy of the bot out of it."""
    path = await asyncio.to_thread(path.resolve)
    async with AsyncExitStack() as stack:
        stack.enter_context(locked(path))
        try:
            private_files.restrict(private_files.beside(path, private_files.EVERYTHING))
            was_killed = bool(private_files.beside(path, "-wal"))
            new = schema.migrate(path)
            rebuilding.rebuild_if_wanted(path)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"cannot open the database {path}: {error}") from None
        connections = [_Connection(path) for _ in range(3)]
        for connection in connections:
            await stack.enter_async_context(connection)
        database = Database(*connections, new=new)
        stack.push_async_callback(database.close)
        if was_killed:
            database.scrub()
        try:
            yield database
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_CORRUPT:
                raise
            raise StorageError(f"the database {path} is damaged; restore a backup") from None
