"""Numbered migrations, and the checks and copies that guard the file."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from storage.errors import StorageError

logger = logging.getLogger(__name__)

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
APPLICATION_ID = int.from_bytes(b"BJ21")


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


def migrate(path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        version = version_of(sql, path)
        if 0 < version < len(MIGRATIONS):
            copy = path.with_name(f"{path.name}.format-{version}.backup")
            backup(path, copy)
            logger.info("Saved %s before migrating", copy)
        sql.execute("PRAGMA journal_mode = WAL")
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


def damage(sql: sqlite3.Connection) -> list[str]:
    return [problem for (problem,) in sql.execute("PRAGMA quick_check") if problem != "ok"]


def backup(path: Path, target: Path) -> None:
    """Copy to `target`, which appears whole or not at all. Only an older copy is replaced."""
    if target.exists():
        if path.exists() and target.samefile(path):
            raise StorageError(f"{target} is the database itself")
        try:
            with inspect(target):
                pass
        except StorageError:
            raise StorageError(
                f"{target} exists and is not a backup; it is left as it is"
            ) from None
    partial = target.with_name(f"{target.name}.partial")
    with inspect(path) as source:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            partial.unlink(missing_ok=True)
            with closing(sqlite3.connect(partial)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            partial.replace(target)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"cannot write {target}: {error}") from None
