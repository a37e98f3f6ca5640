"""Daily copies, putting one back, and noticing that one was put back by hand."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

from storage import key_values, schema
from storage.database import Sql, locked
from storage.errors import StorageError

_COMPANIONS = ("", "-wal", "-shm")


def back_up_daily(
    path: Path, folder: Path, today: date, keep: int, stopping: Callable[[], bool]
) -> Path | None:
    """Gives the new copy, unless today has one already."""
    target = folder / f"{path.stem}-{today}.db"
    if target.exists():
        return None
    schema.backup(path, target, stopping)
    dated = sorted(folder.glob("*-????-??-??.db"))
    own = [copy for copy in dated if copy.name[:-14] == path.stem and copy != target]
    for old in own[: max(len(own) + 1 - keep, 0)]:
        old.unlink()
    return target


def restore(copy: Path, path: Path) -> Path | None:
    """Gives where the database that it replaced is kept."""
    if path.exists() and copy.exists() and copy.samefile(path):
        raise StorageError(f"{copy} is the database itself")
    with schema.inspect(copy) as sql:
        if not schema.version_of(sql, copy):
            raise StorageError(f"{copy} is empty")
    incoming = path.with_name(f"{path.name}.incoming")
    kept = path.with_name(f"{path.name}.replaced-{datetime.now():%Y%m%d-%H%M%S-%f}")
    with locked(path.resolve()):
        incoming.unlink(missing_ok=True)
        schema.backup(copy, incoming)
        # An older format has no place for the mark of a copy, so the file beside it says so.
        with closing(sqlite3.connect(incoming)) as sql:
            if schema.version_of(sql, incoming) == 1:
                _generation_file(path).write_text(str(_last_generation(path) + 1))
        for suffix in _COMPANIONS:
            old = Path(f"{path}{suffix}")
            if old.exists():
                old.replace(f"{kept}{suffix}")
        incoming.replace(path)
    return kept if kept.exists() else None


def went_back(sql: Sql, path: Path) -> bool:
    """Whether this is a backup, or any copy older than the last database that ran here."""
    return key_values.number(sql, "generation") < _last_generation(path)


def next_generation(sql: Sql, path: Path) -> int:
    generation = max(int(key_values.number(sql, "generation")), _last_generation(path)) + 1
    key_values.save(sql, "generation", generation)
    return generation


def note_generation(path: Path, generation: int) -> None:
    """Only once the database has it, so that a crash in between is not taken for a restore."""
    _generation_file(path).write_text(str(generation))


def _generation_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.generation")


def _last_generation(path: Path) -> int:
    try:
        return int(_generation_file(path).read_text())
    except (OSError, ValueError):
        return 0
