"""Daily copies, putting one back, and noticing that one was put back by hand."""

import glob
import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from storage import erasure_requests, key_values, private_files, schema
from storage.database import Sql, locked
from storage.errors import StorageError

_COMPANIONS = ("", "-wal", "-shm")


class Restored(NamedTuple):
    # Where the database that was replaced is kept.
    kept: Path | None
    # Whether it could still say who has been erased.
    knows_the_erased: bool


def back_up_daily(
    path: Path, folder: Path, today: date, keep: int, stopping: Callable[[], bool]
) -> Path | None:
    """Gives the new copy, unless today has one already or none are to be kept."""
    target = folder / f"{path.stem}-{today}.db"
    earlier = sorted(folder.glob(f"{glob.escape(path.stem)}-????-??-??.db"))
    private_files.restrict(earlier)
    if not keep or target.exists():
        return None
    schema.backup(path, target, stopping)
    for old in earlier[: max(len(earlier) + 1 - keep, 0)]:
        old.unlink()
    return target


def delete_safety_copies(path: Path, days: int) -> list[Path]:
    """What was kept before a migration or a restore goes too, or erased names would stay there."""
    path = path.resolve()
    made_before = time.time() - timedelta(days=days).total_seconds()
    copies = private_files.beside(path, private_files.SAFETY_COPIES)
    expired = [file for file in copies if file.stat().st_mtime < made_before]
    for file in expired:
        file.unlink()
    return expired


def restore(copy: Path, path: Path) -> Restored:
    """A link keeps leading to the database."""
    path = path.resolve()
    if path.exists() and copy.exists() and copy.samefile(path):
        raise StorageError(f"{copy} is the database itself")
    with schema.inspect(copy) as sql:
        if not schema.version_of(sql, copy):
            raise StorageError(f"{copy} is empty")
    incoming = path.with_name(f"{path.name}.incoming")
    kept = path.with_name(f"{path.name}.replaced-{datetime.now():%Y%m%d-%H%M%S-%f}")
    with locked(path):
        incoming.unlink(missing_ok=True)
        schema.backup(copy, incoming)
        private_files.hand_over(incoming, path)
        requests = _erasure_requests_in(path)
        if requests:
            erasure_requests.pass_on(requests, incoming)
        # An older format has no place for the mark of a copy, so the file beside it says so.
        with closing(sqlite3.connect(incoming)) as sql:
            if schema.version_of(sql, incoming) == 1:
                note_generation(path, _last_generation(path) + 1)
        for suffix in _COMPANIONS:
            old = Path(f"{path}{suffix}")
            if old.exists():
                # It is kept for some days from now.
                os.utime(old.replace(f"{kept}{suffix}"))
        incoming.replace(path)
        private_files.restrict(private_files.beside(path, private_files.EVERYTHING))
    return Restored(kept if kept.exists() else None, knows_the_erased=requests is not None)


def _erasure_requests_in(path: Path) -> dict[int, int] | None:
    """A database that is lost or unreadable must not stand in the way of its own restore."""
    schema.drop_foreign_log(path)
    try:
        return erasure_requests.all_in(path)
    except StorageError:
        return None


def went_back(sql: Sql, path: Path) -> bool:
    """Whether this is a backup, or any copy older than the last database that ran here."""
    return key_values.number(sql, "generation") < _last_generation(path)


def next_generation(sql: Sql, path: Path) -> int:
    generation = max(int(key_values.number(sql, "generation")), _last_generation(path)) + 1
    key_values.save(sql, "generation", generation)
    return generation


def note_generation(path: Path, generation: int) -> None:
    """Only once the database has it, so that a crash in between is not taken for a restore."""
    file = _generation_file(path)
    private_files.create(file, path)
    file.write_text(str(generation))


def _generation_file(path: Path) -> Path:
    return Path(f"{path.resolve()}.generation")


def _last_generation(path: Path) -> int:
    try:
        return int(_generation_file(path).read_text())
    except (OSError, ValueError):
        return 0
