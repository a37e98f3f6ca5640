"""Numbered migrations, and the checks and copies that guard the file."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from storage import private_files
from storage.errors import StorageError

logger = logging.getLogger(__name__)

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
APPLICATION_ID = int.from_bytes(b"BJ21")
# A database counts its starts and stops; this count marks a backup.
COPY_GENERATION = -1
_STEPS_BETWEEN_LOOKS = 100_000
_PAGES_BETWEEN_LOOKS = 2000
# From SQLite's file format.
_WRITE_VERSION_OFFSET = 18
_WITHOUT_A_LOG = b"\x01"


def version_of(sql: sqlite3.Connection, path: Path) -> int:
    """The format's version; refuses a newer one, or another program's database."""
    (version,) = sql.execute("PRAGMA user_version").fetchone()
    (application,) = sql.execute("PRAGMA application_id").fetchone()
    if version > len(MIGRATIONS):
        raise StorageError(
            f"{path} was written by a newer version of the bot (format {version}; "
            f"this one reads up to {len(MIGRATIONS)}). Upgrade the bot, or restore a backup"
        )
    if application != APPLICATION_ID and sql.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StorageError(f"{path} is another program's database")
    return int(version)


def migrate(path: Path) -> bool:
    """True if there was no database."""
    drop_foreign_log(path)
    private_files.create(path, path)
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        # Otherwise a rewritten row would leave its old bytes where /forget cannot reach them.
        sql.execute("PRAGMA secure_delete = ON")
        version = version_of(sql, path)
        if 0 < version < len(MIGRATIONS):
            copy = path.with_name(f"{path.name}.format-{version}.backup")
            backup(path, copy)
            logger.info("Saved %s before migrating", copy)
        sql.execute("PRAGMA journal_mode = WAL")
        _apply_migrations(sql, version)
    return not version


def _apply_migrations(sql: sqlite3.Connection, version: int) -> None:
    for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
        sql.executescript(
            f"BEGIN IMMEDIATE; {migration.read_text(encoding='utf-8')};"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )


@contextmanager
def inspect(path: Path) -> Iterator[sqlite3.Connection]:
    """One consistent, read-only view of the file, whether or not the bot is running."""
    if not path.is_file():
        raise StorageError(f"there is no database at {path}")
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:
            sql.execute("PRAGMA query_only = ON")
            sql.execute("BEGIN")
            version_of(sql, path)
            yield sql
    except sqlite3.Error as error:
        raise StorageError(f"cannot read the database {path}: {error}") from None


@contextmanager
def inspect_as_current(path: Path) -> Iterator[sqlite3.Connection]:
    """The same, but an older format is read through a migrated copy."""
    with inspect(path) as sql:
        version = version_of(sql, path)
        if version == len(MIGRATIONS):
            yield sql
            return
        # An empty name is a temporary file.
        with closing(sqlite3.connect("", isolation_level=None)) as copy:
            sql.backup(copy)
            _apply_migrations(copy, version)
            yield copy


def damage(sql: sqlite3.Connection) -> list[str]:
    return [problem for (problem,) in sql.execute("PRAGMA quick_check") if problem != "ok"]


def check(path: Path, stopping: Callable[[], bool]) -> None:
    """Raises if any page or index of the file is damaged. `stopping` can cut it short."""
    with inspect(path) as sql:
        sql.set_progress_handler(stopping, _STEPS_BETWEEN_LOOKS)
        (verdict,) = sql.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise StorageError(f"the database {path} is damaged: {verdict.splitlines()[-1]}")


def backup(path: Path, target: Path, stopping: Callable[[], bool] = bool) -> None:
    """Copy to `target`, which appears whole and checked or not at all.

    Only an older copy is replaced.
    """
    target = target.resolve()
    if target.exists():
        if path.exists() and target.samefile(path):
            raise StorageError(f"{target} is the database itself")
        try:
            with inspect(target):
                pass
        except StorageError:
            refusal = f"{target} exists and is not a backup; it is left as it is"
            raise StorageError(refusal) from None
    partial = target.with_name(f"{target.name}.partial")
    try:
        with inspect(path) as source:
            partial.unlink(missing_ok=True)
            private_files.create(partial, path)
            _copy(source, partial, stopping)
        try:
            check(partial, stopping)
        except StorageError as error:
            raise StorageError(str(error).replace(str(partial), str(path))) from None
        partial.replace(target)
    except OSError as error:
        raise StorageError(f"cannot write {target}: {error}") from None
    finally:
        with suppress(OSError):
            partial.unlink()


def _copy(source: sqlite3.Connection, target: Path, stopping: Callable[[], bool]) -> None:
    def look_up(*_: int) -> None:
        if stopping():
            raise StorageError("the copy was interrupted")

    with closing(sqlite3.connect(target, isolation_level=None)) as copy:
        source.backup(copy, pages=_PAGES_BETWEEN_LOOKS, progress=look_up)
        copy.execute("PRAGMA journal_mode = DELETE")
        if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'facts'").fetchone():
            copy.execute("REPLACE INTO facts VALUES ('generation', ?)", (COPY_GENERATION,))


def drop_foreign_log(path: Path) -> None:
    """A backup that was copied over a crashed database must not take on that one's log."""
    log = path.with_name(f"{path.name}-wal")
    if path.is_file() and log.is_file():
        with path.open("rb") as file:
            if file.read(_WRITE_VERSION_OFFSET + 1)[_WRITE_VERSION_OFFSET:] == _WITHOUT_A_LOG:
                log.replace(log.with_name(f"{log.name}.replaced"))
