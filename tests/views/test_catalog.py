import re
from collections import Counter

import pytest
from fluent.syntax import FluentParser, ast

from bot.casino.players.achievements import Achievement
from bot.engine.hand import Action
from bot.engine.payout import Reason
from bot.engine.refusal import Refusal
from bot.engine.rules import HouseRule
from bot.views.catalog import LANGUAGES, Catalog, built_in_source, catalog
from bot.views.names import display_name
from bot.views.own_texts import read_texts
from bot.views.parsing.arguments import BadBet
from handlers.commands import COMMANDS
from tests.support.program import ROOT
from tests.support.texts import text


def messages(language):
    source = built_in_source(language)
    entries = FluentParser().parse(source).body
    assert not [entry for entry in entries if isinstance(entry, ast.Junk)]
    return {
        entry.id.name: set(re.findall(r"\$(\w+)", source[entry.span.start : entry.span.end]))
        for entry in entries
        if isinstance(entry, ast.Message)
    }


def test_the_catalogs_have_the_same_keys_and_variables():
    assert LANGUAGES[0] == "ru"
    messages_ru = messages("ru")
    assert messages("en") == messages_ru
    # Any other may leave keys to the fallback.
    for language in LANGUAGES:
        assert [key for key, names in messages(language).items() if messages_ru[key] != names] == []


@pytest.mark.parametrize(("language", "word"), [("ru", "фиш"), ("en", "chip")])
def test_the_example_texts_leave_no_chips_behind(language, word):
    t = Catalog(language, read_texts(ROOT / "docs" / "texts")[language])
    shown = {key: t(key, **dict.fromkeys(names, 5)) for key, names in messages(language).items()}
    assert [key for key in shown if word in shown[key].lower()] == []
    assert shown["chips"].endswith(("монет", "coins"))


def test_every_key_that_the_code_names_exists():
    code = "".join(
        path.read_text(encoding="utf-8")
        for top in ("bot", "handlers")
        for path in (ROOT / top).rglob("*.py")
    )
    wanted = {
        *re.findall(r'(?:\b|_)t\(\s*"([\w-]+)"', code),
        *(f"button-{label}" for label in re.findall(r'\bbutton\(\s*t,\s*"([\w-]+)"', code)),
        *(f"refusal-{refusal.value}" for refusal in Refusal),
        *(f"bad-bet-{problem.value}" for problem in BadBet),
        *(f"reason-{reason}" for reason in Reason),
        *(f"action-{action}" for action in Action),
        *(f"achievement-{name}" for name in Achievement),
        *(f"setting-{rule}" for rule in HouseRule),
        *(f"command-{name}" for name, declared in COMMANDS.items() if declared.in_help),
        *(f"button-{name}" for name, declared in COMMANDS.items() if declared.in_menu),
    }
    assert wanted - set(messages("ru")) == set()


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<b>Ё & {x}", "&lt;b&gt;Ё &amp; {x}"),
        ("@everyone", "＠everyone"),
        ("a\nb\N{RIGHT-TO-LEFT OVERRIDE}c", "a bc"),
        ("Я" * 64, "Я" * 23 + "…"),
        ("\N{ZERO WIDTH SPACE}", text("nameless")),
    ],
)
def test_names_cannot_ping_or_break_the_layout(name, shown):
    assert display_name(catalog("ru"), name) == shown


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_in_two_files(language):
    keys = Counter(re.findall(r"(?m)^([a-z-][\w-]*) =", built_in_source(language)))
    assert [key for key, count in keys.items() if count > 1] == []
