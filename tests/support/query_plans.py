"""Asks SQLite how it runs each statement of the bot, and notes those that read without a bound.

A step of a plan is bounded if an index takes it to one person's or one chat's rows, or if what it
reads stays small. Any other step needs its reason in `allowed_scans`. The bot gathers no
statistics, so a test's small database gets the same plans as a large one.
"""

import inspect
import re
import sqlite3
from functools import partial
from types import SimpleNamespace

from storage import database
from tests.support.allowed_scans import ALLOWED, NARROW_COLUMNS, STAYS_SMALL, WIDE_COLUMNS

_STEP = re.compile(r"(?:SCAN|SEARCH) (?:\w+\.)?(\w+)(?: USING (.*))?")
_INDEX = re.compile(r"INDEX (\w+)")
_EQUAL_COLUMNS = re.compile(r"(\w+)=\?")
_DERIVED = re.compile(r"(?:MATERIALIZE|CO-ROUTINE) (\w+)")
# The plan of such a statement has only checks of foreign keys that SQLite skips.
_PLAIN_INSERT = re.compile(r"\s*(INSERT|REPLACE)\b(?!.*\b(SELECT|CONFLICT)\b)", re.DOTALL)
_ADVICE = "Give it an index, or give the reason in tests/support/allowed_scans.py"


class PlanCheck:
    def __init__(self, allowed=ALLOWED):
        self._allowed = allowed
        # By statement, so that each is planned once.
        self._unbounded = {}
        # Each storage function that has read without a bound, with the table.
        self.seen = set()
        self._problems = []

    def watch(self, monkeypatch):
        """Every connection that the bot opens from now on."""
        check = self

        class Watched(sqlite3.Connection):
            def execute(self, statement, parameters=()):
                check._note(self, statement, parameters)
                return super().execute(statement, parameters)

            def executemany(self, statement, rows):
                rows = list(rows)
                if rows:
                    check._note(self, statement, rows[0])
                return super().executemany(statement, rows)

        connect = partial(sqlite3.connect, factory=Watched)
        module = SimpleNamespace(**vars(sqlite3) | {"connect": connect})
        monkeypatch.setattr(database, "sqlite3", module)

    def new_problems(self):
        """Each is given once, so that one bad query fails one test."""
        problems = self._problems
        self._problems = []
        return problems

    def _note(self, sql, statement, parameters):
        if statement not in self._unbounded:
            self._unbounded[statement] = _unbounded_steps(sql, statement, parameters)
        for table, step in self._unbounded[statement]:
            found = (_caller(), table)
            if found not in self.seen and found not in self._allowed:
                self._problems.append(f"{found} has the step {step!r}. {_ADVICE}.")
            self.seen.add(found)


def _unbounded_steps(sql, statement, parameters):
    """Each with its table."""
    if _PLAIN_INSERT.match(statement) or statement.startswith("PRAGMA"):
        return []
    cursor = sql.cursor()
    plan = [row[-1] for row in cursor.execute(f"EXPLAIN QUERY PLAN {statement}", parameters)]
    tables = {name for (name,) in cursor.execute("SELECT tbl_name FROM sqlite_master")}
    derived = set(_DERIVED.findall("\n".join(plan)))
    unbounded = []
    for step in plan:
        found = _STEP.fullmatch(step.removesuffix(" LEFT-JOIN"))
        if not found or found[1] in derived:
            continue
        table = _table_named(found[1], statement, tables)
        if not _is_bounded(table, step, statement):
            unbounded.append((table, step))
    return unbounded


def _table_named(name, statement, tables):
    """A plan calls a table by its alias."""
    before_it = re.findall(rf"(\w+)\s+(?:AS\s+)?{name}\b", statement)
    candidates = [each for each in (name, *before_it) if each in tables]
    return candidates[0] if candidates else name


def _is_bounded(table, step, statement):
    index = _INDEX.search(step)
    if table in STAYS_SMALL or (index and index[1] in STAYS_SMALL):
        return True
    # SQLite reads the whole table to build an automatic index, and ANY skips along a real one.
    if step.startswith("SCAN") or "AUTOMATIC" in step or "ANY(" in step:
        return False
    if "(" not in step:
        # A min() or max(), which takes the first row unless it has a condition.
        return "WHERE" not in statement
    equal = set(_EQUAL_COLUMNS.findall(step)) - WIDE_COLUMNS.get(table, set())
    return any(
        column in NARROW_COLUMNS or f"{table}.{column}" in NARROW_COLUMNS for column in equal
    )


def _caller():
    """The nearest public function outside this module, such as `tables.shared_by`."""
    frame = inspect.currentframe()
    while frame.f_globals["__name__"] == __name__ or frame.f_code.co_name[0] in "_<":
        frame = frame.f_back
    return f"{frame.f_globals['__name__'].rpartition('.')[2]}.{frame.f_code.co_name}"
