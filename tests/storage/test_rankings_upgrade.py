"""What format 13 stored about members, accuracy and hours means the same after the upgrade."""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from bot.strategy.review import Mark, marks_of, review
from storage import chat_bans, chats, history, schema
from tests.support.program import DATA

GROUP = -777


@pytest.fixture
def upgraded(tmp_path):
    """Changes a database of the last release with a script, and then opens it upgraded."""
    path = shutil.copy(DATA / "format-13.db", tmp_path / "bot.db")

    def upgrade(script=""):
        with closing(sqlite3.connect(path)) as sql:
            sql.executescript(script)
        schema.migrate(path)
        return schema.inspect(path)

    return upgrade


def test_a_stale_copy_of_a_restraint_goes_and_the_only_word_of_a_departure_stays(upgraded):
    script = f"""
        INSERT INTO scores (player_id, chat_id, week, unlisted, net)
        VALUES (1, {GROUP}, 0, 1, 0), (2, {GROUP}, 0, 1, 0), (3, {GROUP}, 0, 1, 0);
        INSERT INTO restraints VALUES ({GROUP}, 1, 'muted', 10);
        INSERT INTO visitors VALUES ({GROUP}, 2, 10);
    """
    with upgraded(script) as sql:
        assert [chat_bans.on(sql, GROUP, player, 20) for player in (1, 2, 3)] == [
            None,
            None,
            "left",
        ]
        hidden = sql.execute("SELECT * FROM scores WHERE chat_id = ? AND unlisted", (GROUP,))
        assert hidden.fetchall() == []


def test_strangers_who_left_are_dropped_unless_they_are_barred(upgraded):
    script = f"""INSERT INTO restraints VALUES
        ({GROUP}, 901, 'left', NULL), ({GROUP}, 901, 'muted', NULL), ({GROUP}, 902, 'muted', NULL),
        ({GROUP}, 903, 'left', NULL), ({GROUP}, 903, 'barred', NULL), ({GROUP}, 1, 'left', NULL)
    """
    with upgraded(script) as sql:
        kept = sql.execute("SELECT user_id, kind FROM restraints WHERE chat_id = ?", (GROUP,))
        assert sorted(kept) == [(1, "left"), (902, "muted"), (903, "barred")]


@pytest.mark.parametrize(
    ("stored", "hours"),
    [
        ({}, None),
        ({"opens": 18}, (18, 0)),
        ({"closes": 2}, (0, 2)),
        ({"opens": 9, "closes": 9}, None),
    ],
)
def test_playing_hours_are_kept(upgraded, stored, hours):
    with upgraded(f"INSERT INTO chats VALUES ({GROUP}, '{json.dumps(stored)}')") as sql:
        settings = chats.settings_of(sql, GROUP)
    assert settings.hours == hours
    assert not settings.lacks_an_hour


def test_entrants_accuracy_and_hinted_moves_are_filled_in_from_the_rounds(upgraded):
    script = """UPDATE rounds SET record = replace(record, '"own"', '"hinted"')
                WHERE tournament_id IS NULL"""
    with upgraded(script) as sql:
        marks = Counter()
        for (player,) in sql.execute("SELECT id FROM players").fetchall():
            for played in history.newest(sql, player, 0, 1000):
                for mark in marks_of(review(played.round.record, played.boxes)):
                    marks[player, played.round.tournament_id, mark] += 1
        hinted = dict(sql.execute("SELECT player_id, sum(hinted) FROM stats GROUP BY 1"))
        entries = sql.execute(
            "SELECT player_id, tournament_id, decisions, correct FROM entries"
            " JOIN tournaments ON id = tournament_id WHERE state = 'open' AND played"
        ).fetchall()
    assert any(hinted.values())
    assert hinted == {player: marks[player, None, Mark.HINTED] for player in hinted}
    assert entries
    for player, tournament, decisions, correct in entries:
        assert correct == marks[player, tournament, Mark.RIGHT]
        assert decisions == correct + marks[player, tournament, Mark.WRONG]
