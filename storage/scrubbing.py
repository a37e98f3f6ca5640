"""Rids the database's files of the bytes of deleted rows, a few pages at a time.

`secure_delete` overwrites a row where it stands. But when SQLite moves rows to balance its pages,
it leaves their old bytes in the gap in the middle of a page, and no statement short of VACUUM
clears that. So the gaps are zeroed in the file itself. They hold nothing that SQLite reads, which
is why a reader or a crash in the middle does no harm. See https://sqlite.org/fileformat2.html.
"""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path

# Moves wait while a step runs.
_PAGES_A_STEP = 1024
_PATIENCE_MS = 20
_LOG_BUFFER_SIZE = 2**20
_USUAL_CHECKPOINT_PAGES = 1000

# From SQLite's file format. A page's first byte tells whether it is an inner page or a leaf.
_HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}
_CELL_COUNT_AND_CONTENT_START = struct.Struct(">3xHH")
_POINTER_SIZE = 2
_LOG_HEADER_SIZE = 32
_FRAME_HEADER_SIZE = 24
_PAGE_NUMBER_SIZE = 4
# Other kinds of page begin with a page's number, whose first byte is 0 or 1 below this.
_MOST_PAGES = 2**25


class Sweep:
    """One pass over the file. Its steps run on the writing connection, between transactions."""

    def __init__(self, file: FileIO) -> None:
        self._file = file
        self._next_page = 1
        self.finished = False

    def step(self, sql: sqlite3.Connection) -> None:
        """Makes no progress while a reader needs the log, or another program writes."""
        # The log must keep its list of changed pages until the next step.
        sql.execute("PRAGMA wal_autocheckpoint = 0")
        with _impatient(sql):
            version = _pragma(sql, "data_version")
            busy, frames, _ = sql.execute("PRAGMA wal_checkpoint(FULL)").fetchone()
            if busy:
                return
            with _write_lock(sql):
                # With the log copied and the lock held, nobody else can write to the file.
                if _pragma(sql, "data_version") != version:
                    return
                at_the_end = self._clear_some_gaps(sql, frames)
            busy, _, _ = sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if at_the_end and not busy:
            sql.execute(f"PRAGMA wal_autocheckpoint = {_USUAL_CHECKPOINT_PAGES}")
            self.finished = True

    def _clear_some_gaps(self, sql: sqlite3.Connection, frames: int) -> bool:
        """Whether it has reached the end of the file."""
        page_size = _pragma(sql, "page_size")
        page_count = _pragma(sql, "page_count")
        if page_count >= _MOST_PAGES:
            return True
        # Balancing also renumbers pages, so one can move to where the sweep has already been.
        for changed in _pages_in_log(Path(f"{self._file.name}-wal"), frames, page_size):
            if changed < self._next_page:
                _clear_gaps(self._file, changed, 1, page_size)
        count = min(_PAGES_A_STEP, max(page_count + 1 - self._next_page, 0))
        _clear_gaps(self._file, self._next_page, count, page_size)
        self._next_page += count
        return self._next_page > page_count


def _clear_gaps(file: FileIO, first_page: int, count: int, page_size: int) -> None:
    start = (first_page - 1) * page_size
    file.seek(start)
    content = file.read(count * page_size)
    for offset in range(0, len(content) - page_size + 1, page_size):
        if gap := _gap_to_clear(content[offset : offset + page_size]):
            file.seek(start + offset + gap.start)
            file.write(bytes(len(gap)))


def _gap_to_clear(page: bytes) -> range | None:
    """Between the pointers to the cells and the cells, unless it is clear already."""
    if page[0] not in _HEADER_SIZES:
        return None
    header_size = _HEADER_SIZES[page[0]]
    cell_count, content_start = _CELL_COUNT_AND_CONTENT_START.unpack_from(page)
    pointers_end = header_size + cell_count * _POINTER_SIZE
    gap = page[pointers_end:content_start]
    if gap == bytes(len(gap)) or content_start > len(page):
        return None
    # A damaged header must not cost the page its rows.
    pointers = struct.unpack_from(f">{cell_count}H", page, header_size)
    if pointers and min(pointers) < content_start:
        return None
    return range(pointers_end, content_start)


def _pages_in_log(log: Path, frames: int, page_size: int) -> set[int]:
    numbers = set()
    with log.open("rb", buffering=_LOG_BUFFER_SIZE) as file:
        for frame in range(frames):
            file.seek(_LOG_HEADER_SIZE + frame * (_FRAME_HEADER_SIZE + page_size))
            numbers.add(int.from_bytes(file.read(_PAGE_NUMBER_SIZE)))
    # Another program may have emptied the log meanwhile.
    return numbers - {0}


@contextmanager
def _write_lock(sql: sqlite3.Connection) -> Iterator[None]:
    sql.execute("BEGIN IMMEDIATE")
    try:
        yield
    finally:
        sql.rollback()
        # Or the connection would write the old gaps back from its cache.
        sql.execute("PRAGMA shrink_memory")


@contextmanager
def _impatient(sql: sqlite3.Connection) -> Iterator[None]:
    usual = _pragma(sql, "busy_timeout")
    sql.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
    try:
        yield
    finally:
        sql.execute(f"PRAGMA busy_timeout = {usual}")


def _pragma(sql: sqlite3.Connection, name: str) -> int:
    return int(sql.execute(f"PRAGMA {name}").fetchone()[0])
