"""A ranking reads its leaders from an index, so it does not sort every player."""

import sqlite3
from contextlib import closing

import pytest

from storage import chat_bans, players, rankings, schema, scores, tournament_entries, tournaments
from storage.rankings import Board

NEW_PLAYER = "INSERT INTO players (id, name, balance, last_game) VALUES (?1, '', ?1, 'vegas')"
GROUP = -100


@pytest.fixture
def sql(tmp_path):
    schema.migrate(tmp_path / "bot.db")
    with closing(sqlite3.connect(tmp_path / "bot.db")) as connection:
        yield connection


def enter(sql, numbers, group_id=GROUP, decisions=1000):
    """The higher the number, the better and the richer. Gives the last."""
    for number in numbers:
        sql.execute(NEW_PLAYER, (number,))
        player = players.find(sql, number)
        scores.add(sql, player, group_id, 1, number, decisions, min(number, decisions))
    return player


def richest(sql, chat_id, player):
    return rankings.richest(sql, chat_id, player, limit=10, seen_since=0, now=0)


def steps_of(sql, read):
    """How many hundreds of instructions SQLite runs."""
    steps = []
    sql.set_progress_handler(lambda: steps.append(1), 100)
    read()
    return len(steps)


@pytest.mark.parametrize("chat_id", [scores.EVERYONE, GROUP])
@pytest.mark.parametrize("measure", ["skill", "net", "rich"])
def test_the_leaders_and_the_first_place_take_no_more_work_among_more_players(
    sql, monkeypatch, measure, chat_id
):
    def read():
        if measure == "rich":
            return richest(sql, chat_id, best)
        board = Board(chat_id, scores.ALL_TIME, now=0)
        rankings.leaders(sql, board, measure, 10)
        return rankings.score_of(sql, board, measure, best.id)

    monkeypatch.setattr(rankings, "LARGE_GROUP", 50)
    work = []
    for numbers in (range(1, 100), range(100, 1000)):
        best = enter(sql, numbers)
        work.append(steps_of(sql, read))
    assert work[1] <= work[0] + 2


def test_those_without_a_place_are_not_sorted_either(sql):
    work = []
    for numbers in (range(1, 100), range(100, 1000)):
        enter(sql, numbers, decisions=5)
        work.append(steps_of(sql, lambda: rankings.unplaced(sql, Board(GROUP, 1, now=0), 10)))
    assert work[1] <= work[0] + 2


@pytest.mark.parametrize("measure", ["skill", "net"])
def test_someone_who_is_kept_out_twice_over_gives_up_one_place_until_it_ends(sql, measure):
    enter(sql, range(1, 4))
    chat_bans.impose(sql, GROUP, 3, "muted", until=60)
    chat_bans.impose(sql, GROUP, 3, "left", until=60)

    def places(now):
        board = Board(GROUP, 1, now)
        return [rankings.score_of(sql, board, measure, number).place for number in (1, 2, 3)]

    assert places(now=59) == [2, 1, 0]
    assert places(now=60) == [3, 2, 1]


def test_a_large_groups_richest_are_the_same_but_are_counted_only_so_far(sql, monkeypatch):
    enter(sql, range(1, 60, 2))
    enter(sql, range(2, 60, 2), group_id=None)
    sql.execute("UPDATE players SET unlisted = 1 WHERE id = 59")
    chat_bans.impose(sql, GROUP, 57, "barred")
    near = players.find(sql, 41)
    far = players.find(sql, 1)
    small = richest(sql, GROUP, near)
    assert [leader.player_id for leader in small.leaders[:3]] == [59, 55, 53]
    assert richest(sql, GROUP, far).own.place == 29

    monkeypatch.setattr(rankings, "LARGE_GROUP", 20)
    monkeypatch.setattr(rankings, "DEEPEST_PLACE", 15)
    assert richest(sql, GROUP, near) == small
    assert richest(sql, GROUP, far).own_is_lower


def test_a_tournament_place_is_counted_from_an_index_alone(sql):
    tournament = tournaments.create(sql, "token", "classic", 10, 0, day=1)
    queries = []
    sql.set_trace_callback(queries.append)
    tournament_entries.place_of(sql, tournament, tournament_entries.Entry(1, 1, 0, played=1), 0)
    plan = [row[3] for row in sql.execute(f"EXPLAIN QUERY PLAN {queries[0]}")]
    assert [step for step in plan if "entries" in step and "COVERING INDEX" not in step] == []
