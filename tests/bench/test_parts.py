"""The benchmark is seldom run, so these notice when the code moves from under it."""

from bot.casino.operator.audit import audit
from storage import schema
from tests.bench import large_database
from tests.bench.__main__ import PARTS
from tests.bench.wrapping import columns
from tests.support.program import ROOT


def test_the_large_database_can_be_built_and_its_books_balance(tmp_path):
    path = tmp_path / "large.db"
    large_database.build(path, large_database.REGULAR)
    with schema.inspect(path) as sql:
        assert audit(sql) == []


def test_the_docs_say_what_each_part_does():
    page = (ROOT / "docs" / "performance.md").read_text(encoding="utf-8")
    assert [name for name in PARTS if f"| `{name}` |" not in page] == []


def test_an_emoji_or_a_suit_takes_two_columns():
    assert columns("▸ К♠\N{VARIATION SELECTOR-16} — 10 ✅") == 13
