"""When SQLite moves a row to another page, it may leave a stale copy in the page's unused space.

`secure_delete` does not reach those. Only rebuilding the file does, and nobody can play meanwhile.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

# Players would notice the wait for a larger file.
LARGEST_IN_PLAY = 8 * 2**20
# This takes about two seconds.
_LARGEST_AT_A_START = 200 * 2**20


def note_erasure(sql: sqlite3.Connection) -> None:
    sql.execute("INSERT OR IGNORE INTO facts VALUES ('rebuild_wanted', 1)")


def size_of(sql: sqlite3.Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(sql.execute(query).fetchone()[0])


def rebuild(sql: sqlite3.Connection) -> None:
    """It fails on a full disk or a damaged file, and is then still wanted at the next start."""
    with suppress(sqlite3.Error):
        sql.execute("VACUUM")
        sql.execute("DELETE FROM facts WHERE name = 'rebuild_wanted'")


def rebuild_if_wanted(path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        wanted = sql.execute("SELECT 1 FROM facts WHERE name = 'rebuild_wanted'").fetchone()
        if wanted and size_of(sql) <= _LARGEST_AT_A_START:
            rebuild(sql)
