"""The check that no query reads a growing table without a bound must itself be able to fail."""

import pytest

from storage import players
from storage.database import open_database
from tests.support.query_plans import PlanCheck

_PLANTED = """
    CREATE TABLE planted (id INTEGER PRIMARY KEY, chat_id, player_id, week, note);
    CREATE INDEX planted_by_chat ON planted (chat_id, week);
    CREATE INDEX planted_by_week ON planted (week, player_id)
"""


async def problems_of(statement, folder, monkeypatch, allowed=()):
    def planted_query(sql):
        for each in _PLANTED.split(";"):
            sql.execute(each)
        sql.execute(statement)

    check = PlanCheck(allowed)
    check.watch(monkeypatch)
    async with open_database(folder / "bot.db") as database:
        await database.write(planted_query)
    return check.new_problems()


@pytest.mark.parametrize(
    ("statement", "step"),
    [
        ("SELECT * FROM planted WHERE note = 1", "SCAN planted"),
        ("SELECT * FROM planted AS p WHERE note = 1 LIMIT 1", "SCAN p"),
        ("DELETE FROM planted WHERE player_id = 1", "SCAN planted"),
        ("SELECT count(*) FROM planted", "COVERING INDEX"),
        ("SELECT max(id) FROM planted WHERE note = 1", "SEARCH planted"),
        ("SELECT * FROM planted WHERE chat_id < 0 AND note = 1", "(chat_id<?)"),
        ("SELECT * FROM planted WHERE week = 1 AND note = 1", "(week=?)"),
        ("SELECT * FROM planted WHERE id > 1", "(rowid>?)"),
        ("SELECT * FROM inbox CROSS JOIN planted ON note = content", "AUTOMATIC"),
        ("INSERT INTO inbox SELECT id, note FROM planted", "SCAN planted"),
        ("WITH a AS MATERIALIZED (SELECT * FROM planted) SELECT * FROM a", "SCAN planted"),
    ],
)
async def test_a_read_without_a_bound_is_caught(tmp_path, monkeypatch, statement, step):
    (problem,) = await problems_of(statement, tmp_path, monkeypatch)
    assert "('test_query_plans.planted_query', 'planted')" in problem
    assert step in problem


@pytest.mark.parametrize(
    "statement",
    [
        "SELECT * FROM planted WHERE id = 1",
        "SELECT * FROM planted WHERE chat_id = 1 AND week > 1",
        "SELECT * FROM planted WHERE week = 1 AND player_id = 1",
        "SELECT max(id) FROM planted",
        "SELECT * FROM inbox",
    ],
)
async def test_a_bounded_read_passes(tmp_path, monkeypatch, statement):
    assert await problems_of(statement, tmp_path, monkeypatch) == []


async def test_a_listed_read_passes(tmp_path, monkeypatch):
    allowed = {("test_query_plans.planted_query", "planted"): "A reason."}
    assert await problems_of("SELECT * FROM planted", tmp_path, monkeypatch, allowed) == []


async def test_a_query_planted_on_the_path_of_an_update_is_caught(player, monkeypatch, plan_check):
    honest = players.create

    def create(sql, *details):
        sql.execute("SELECT 1 FROM players WHERE name = 'planted'")
        return honest(sql, *details)

    monkeypatch.setattr(players, "create", create)
    await player.send("/balance")
    (problem,) = plan_check.new_problems()
    assert "SCAN players" in problem
