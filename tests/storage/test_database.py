import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from storage import history, players, rankings, schema, stats, tables
from storage.database import open_database
from storage.errors import StorageError
from storage.players import Player
from tests.support.program import DATA


def names(sql):
    return [name for (name,) in sql.execute("SELECT name FROM players ORDER BY id")]


async def test_waiting_writes_commit_together_and_a_failure_fails_alone(tmp_path):
    def broken(sql):
        players.create(sql, 2, "half done")
        raise ZeroDivisionError

    async with open_database(tmp_path / "new" / "bot.db") as database:
        statements = []
        await database.write(lambda sql: sql.set_trace_callback(statements.append))
        statements.clear()
        outcomes = await asyncio.gather(
            database.write(lambda sql: players.create(sql, 1, "a")),
            database.write(broken),
            database.write(lambda sql: players.create(sql, 1, "same id")),
            database.write(lambda sql: players.create(sql, 3, "c")),
            return_exceptions=True,
        )
        assert [type(o) for o in outcomes] == [
            Player,
            ZeroDivisionError,
            sqlite3.IntegrityError,
            Player,
        ]
        assert statements.count("COMMIT") == 1
        assert await database.read(names) == ["a", "c"]
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        found = await database.write(
            lambda sql: [sql.execute(f"PRAGMA {p}").fetchone()[0] for p in pragmas]
        )
        assert found == ["wal", 2, 1]


async def test_a_cancelled_caller_does_not_disturb_the_batch(tmp_path):
    async with open_database(tmp_path / "bot.db") as database:
        database.write(lambda sql: players.create(sql, 1, "a")).cancel()
        await database.write(lambda sql: players.create(sql, 2, "b"))
        assert await database.read(names) == ["a", "b"]


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("PRAGMA user_version = 99", "newer version"),
        ("CREATE TABLE notes (text)", "another program's"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, script, complaint):
    path = tmp_path / "bot.db"
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=complaint):
        async with open_database(path):
            pass
    assert path.read_bytes() == before


def test_a_migration_is_preceded_by_a_backup_and_is_all_or_nothing(tmp_path, monkeypatch):
    path = tmp_path / "bot.db"
    migration = tmp_path / "next.sql"
    shutil.copy(DATA / "format-1.db", path)
    schema.migrate(path)
    version = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, migration])

    migration.write_text("UPDATE players SET name = 'changed'; SELECT no_such_column")
    with pytest.raises(sqlite3.OperationalError):
        schema.migrate(path)
    with schema.inspect(path) as sql:
        assert schema.version_of(sql, path) == version
        assert "changed" not in names(sql)

    migration.write_text("UPDATE players SET name = 'changed'")
    schema.migrate(path)
    with (
        schema.inspect(path) as sql,
        schema.inspect(tmp_path / f"bot.db.format-{version}.backup") as copy,
    ):
        assert schema.version_of(sql, path) == version + 1
        assert set(names(sql)) == {"changed"}
        assert "changed" not in names(copy)


def test_reports_and_chores_use_indexes(tmp_path):
    schema.migrate(tmp_path / "bot.db")
    with schema.inspect(tmp_path / "bot.db") as sql:
        queries = []
        sql.set_trace_callback(queries.append)
        rankings.leaders(sql, rankings.Board(0, 0, 0), "net", 10)
        rankings.score_of(sql, rankings.Board(0, 0, 0), "net", 1)
        stats.of_player(sql, 1)
        history.newest(sql, 1, 0, 7)
        history.balances(sql, 1, 500)
        history.round_at(sql, 1, 1)
        tables.due_ids(sql, 0, 10)
        tables.lagging_ids(sql)
        players.next_to_remind(sql, 1)
        sql.set_trace_callback(None)
        for query in queries:
            plan = " ".join(row[3] for row in sql.execute(f"EXPLAIN QUERY PLAN {query}"))
            assert "SCAN" not in plan or "INDEX tables_lagging" in plan, query
            assert "TEMP B-TREE" not in plan or "FROM stats" in query


def test_the_upgrade_mends_what_forgetting_and_bans_did_in_format_1(tmp_path):
    path = shutil.copy(DATA / "format-1.db", tmp_path / "bot.db")
    with closing(sqlite3.connect(path)) as sql, sql:
        true_scores = sql.execute(
            "SELECT player_id, net FROM scores WHERE chat_id = 0 AND week = 0"
        ).fetchall()
        sql.executescript(
            "DELETE FROM scores; DELETE FROM results; UPDATE players SET banned = id = 1"
        )
    schema.migrate(path)
    with schema.inspect(path) as sql:
        assert sql.execute("SELECT player_id, net FROM scores").fetchall() == true_scores != []
        assert rankings.leaders(sql, rankings.Board(0, 0, 0), "net", 10) == []
        assert sql.execute("SELECT unlisted FROM scores WHERE player_id = 1").fetchall() == [(6,)]
        assert sql.execute("SELECT * FROM rounds").fetchall() == []
        assert {stored.table.last for stored in tables.every(sql)} == {None}


def test_the_upgrade_keeps_every_round_and_score(tmp_path):
    def kept():
        with schema.inspect(path) as sql:
            scores = "player_id, chat_id, week, unlisted, net FROM scores"
            queries = ("id, record FROM rounds", scores, "state FROM tables ORDER BY id")
            return [sql.execute(f"SELECT {query}").fetchall() for query in queries]

    path = shutil.copy(DATA / "format-1.db", tmp_path / "bot.db")
    before = kept()
    schema.migrate(path)
    assert kept() == before
