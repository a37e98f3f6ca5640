"""A move that cannot be saved is not made."""

import sqlite3
from contextlib import closing

from storage import database
from tests.support.stage import is_table


async def test_a_locked_database_refuses_the_move_and_recovers(stage, player, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.02)
    await stage.restart()
    await player.deal("2S 9H 3D 4C")
    with closing(sqlite3.connect(stage.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "он не сделан" in await player.press("Ещё")
        assert "он не сделан" in await player.ask("/bonus")
    assert "2♠ 3♦ — 5" in player.sees
    assert await player.press("Ещё") == "4♣ — у вас 9."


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
    assert "он не сделан" in player.from_bot[-1].text
    pages[0] = 10**6
    await player.win()
    assert player.wallet == 1100
