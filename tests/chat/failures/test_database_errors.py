"""A move that cannot be saved is not made."""

import sqlite3
from contextlib import closing

from storage import database
from tests.support.keyboards import is_table
from tests.support.texts import faces, says, text


async def test_a_locked_database_refuses_the_move_and_recovers(stage, player, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.02)
    await stage.restart()
    await player.deal("2S 9H 3D 4C")
    with closing(sqlite3.connect(stage.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert says(await player.press("action-hit"), "storage-unavailable")
        assert says(await player.ask("/bonus"), "storage-unavailable")
    assert faces("2S 3D — 5") in player.sees
    assert await player.press("action-hit") == text("toast-drew", card="4♣", total=9)


async def test_a_full_database_refuses_the_move_and_recovers(stage, monkeypatch):
    pages = [1]

    def commit(batch, sql, original=database._commit):
        sql.execute(f"PRAGMA max_page_count = {pages[0]}")
        return original(batch, sql)

    monkeypatch.setattr(database, "_commit", commit)
    for number in range(1, 40):
        player = stage.person(number)
        if not is_table(await player.send("/bet 100")):
            break
    assert says(player.from_bot[-1], "storage-unavailable")
    pages[0] = 10**6
    await player.win()
    assert player.wallet == 1100
