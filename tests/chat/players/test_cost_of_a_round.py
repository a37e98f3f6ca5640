"""A round writes each of a player's records once, and a press reads its tournament once."""

import pytest

from storage import database
from tests.support.tournaments import WIN, enter_daily


@pytest.fixture
def statements(monkeypatch):
    """What the writer runs."""
    seen = []
    commit = database._commit

    def traced(batch, sql):
        sql.set_trace_callback(seen.append)
        return commit(batch, sql)

    monkeypatch.setattr(database, "_commit", traced)
    return seen


async def run_by_a_press(person, key, statements):
    """Up to the press's own commit, and so without the note that its table was redrawn."""
    statements.clear()
    await person.press(key)
    first = next(n for n, text in enumerate(statements) if "INTO updates" in text)
    return statements[first : statements.index("COMMIT", first)]


def count(statements, *beginnings):
    return sum(statement.startswith(beginnings) for statement in statements)


@pytest.mark.parametrize("in_a_group", [False, True])
async def test_a_settling_press_writes_each_record_once(stage, player, statements, in_a_group):
    person = stage.group(1)[0] if in_a_group else player
    await person.deal(WIN)
    run = await run_by_a_press(person, "action-stand", statements)
    assert person.wallet == 1100
    for table in ("scores", "stats"):
        assert count(run, f"INSERT INTO {table} ", f"UPDATE {table} ") == 1
    assert count(run, "UPDATE players ") == 1
    assert count(run, "UPDATE results ") == 0


async def test_a_tournaments_hit_reads_the_tournament_and_the_entry_once(player, statements):
    entrant = await enter_daily(player)
    await entrant.play(WIN)
    await entrant.deal("2S 9H 3D 4C 5C 9C")
    run = await run_by_a_press(entrant, "action-hit", statements)
    assert count(run, "SELECT * FROM tournaments ") == 1
    assert count(run, "SELECT * FROM entries ") == 1
