"""A sweep leaves no byte of a deleted row in the files, and changes no row that is there."""

import random
import re
import sqlite3
from contextlib import closing
from io import FileIO
from pathlib import Path

import pytest

from storage import scrubbing
from storage.scrubbing import Sweep

PEOPLE = 3000


@pytest.fixture
def path(tmp_path):
    return tmp_path / "people.db"


@pytest.fixture
def file(path):
    with FileIO(path, "w+") as opened:
        yield opened


@pytest.fixture
def sql(path, file):
    """Half of its names are erased, and SQLite has left copies of some."""
    chance = random.Random(1)
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        sql.executescript(
            """PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON; PRAGMA synchronous = OFF;
               CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, filler BLOB);
               CREATE INDEX people_by_name ON people (name); BEGIN"""
        )
        for number in chance.sample(range(PEOPLE), PEOPLE):
            name = f"{'kept' if number % 2 else 'gone'}-{number:04}"
            sql.execute("INSERT INTO people VALUES (?, ?, '')", (number, name))
        churn(sql, chance, PEOPLE * 2)
        sql.executescript(
            "UPDATE people SET name = '' WHERE id % 2 = 0; PRAGMA wal_checkpoint(TRUNCATE)"
        )
        assert stale_names(file)
        yield sql


def churn(sql, chance, rows):
    """Rows grow and shrink, and some spill into overflow pages."""
    for _ in range(rows):
        size = chance.randrange(9000 if chance.random() < 0.01 else 200)
        values = (chance.randbytes(size), chance.randrange(PEOPLE))
        sql.execute("UPDATE people SET filler = ? WHERE id = ?", values)


def content_of(file):
    file.seek(0)
    return file.readall() + Path(f"{file.name}-wal").read_bytes()


def stale_names(file):
    return re.findall(rb"gone-\d{4}", content_of(file))


def rows(sql):
    return sql.execute("SELECT * FROM people").fetchall()


def test_a_sweep_among_writes_clears_every_copy_and_harms_nothing(sql, file, monkeypatch):
    monkeypatch.setattr(scrubbing, "_PAGES_A_STEP", 5)
    chance = random.Random(2)
    sweep = Sweep(file)
    while not sweep.finished:
        churn(sql, chance, 50)
        before = rows(sql)
        sweep.step(sql)
        assert rows(sql) == before
    churn(sql, chance, 500)
    assert stale_names(file) == []
    assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert sql.execute("PRAGMA wal_autocheckpoint").fetchone() == (1000,)


def test_a_page_that_changes_behind_the_sweep_is_swept_again(sql, file, monkeypatch):
    ((pages,),) = sql.execute("PRAGMA page_count")
    monkeypatch.setattr(scrubbing, "_PAGES_A_STEP", pages - 1)
    sweep = Sweep(file)
    sweep.step(sql)
    sql.execute("UPDATE people SET name = 'gone-' || (1000 + id) WHERE id % 2 = 0")
    churn(sql, random.Random(3), PEOPLE)
    sql.execute("UPDATE people SET name = '' WHERE id % 2 = 0")
    while not sweep.finished:
        sweep.step(sql)
    assert stale_names(file) == []


def test_nothing_is_swept_while_a_reader_needs_the_log(sql, file, path):
    sweep = Sweep(file)
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        before = rows(reader)
        churn(sql, random.Random(4), 10)
        content = content_of(file)
        sweep.step(sql)
        assert not sweep.finished
        assert content_of(file) == content
        assert rows(reader) == before


def test_nothing_is_swept_if_another_program_has_just_written(sql, file, path):
    def write_first(statement):
        if statement == "BEGIN IMMEDIATE":
            with closing(sqlite3.connect(path, isolation_level=None)) as other:
                other.execute("DELETE FROM people WHERE id = 1")

    sql.set_trace_callback(write_first)
    sweep = Sweep(file)
    sweep.step(sql)
    assert not sweep.finished
    assert stale_names(file)


def test_a_damaged_header_costs_no_row(sql, file):
    ((root,),) = sql.execute("SELECT rootpage FROM sqlite_master WHERE name = 'people'")
    start = (root - 1) * 4096
    # The page now says that its cells begin at its very end.
    file.seek(start + 5)
    file.write((4096).to_bytes(2))
    page = content_of(file)[start : start + 4096]
    Sweep(file).step(sql)
    assert content_of(file)[start : start + 4096] == page
