"""A ranking reads its leaders from an index, so it does not sort every player."""

import sqlite3
from contextlib import closing

import pytest

from storage import players, schema, scores

NEW_PLAYER = "INSERT INTO players (id, name, balance, last_game) VALUES (?1, '', ?1, 'vegas')"


def steps_of(sql, read):
    """How many hundreds of instructions SQLite runs."""
    steps = []
    sql.set_progress_handler(lambda: steps.append(1), 100)
    read()
    return len(steps)


@pytest.mark.parametrize("measure", ["accuracy", "winnings", "wallet"])
def test_the_leaders_and_the_first_place_take_no_more_work_among_more_players(tmp_path, measure):
    def read():
        if measure == "wallet":
            return scores.richest(sql, best, scores.EVERYONE, 10)
        board = (scores.EVERYONE, scores.ALL_TIME)
        scores.leaders(sql, *board, 10, accuracy=measure == "accuracy")
        return scores.score_of(sql, best, *board, accuracy=measure == "accuracy")

    schema.migrate(tmp_path / "bot.db")
    work = []
    with closing(sqlite3.connect(tmp_path / "bot.db")) as sql:
        for numbers in (range(1, 100), range(100, 1000)):
            for number in numbers:
                sql.execute(NEW_PLAYER, (number,))
                best = players.find(sql, number)
                scores.add(sql, best, None, 1, number)
                scores.add_decisions(sql, best, None, 1, 1000, number)
            work.append(steps_of(sql, read))
    assert work[1] <= work[0] + 2
