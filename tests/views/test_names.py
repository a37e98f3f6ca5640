import html

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.views.catalog import catalog
from bot.views.names import display_name, display_names
from tests.support.conformance import links_in
from tests.support.texts import text

t = catalog("ru")
PIECES = ["t", "me", "рф", "com", "tg", "ton", "http", "USD", "leave", "4111", "1111", "1"]
PIECES += [*"./:#$@-_ <", "://", "\N{ZERO WIDTH JOINER}", "\N{ZERO WIDTH SPACE}"]


@settings(max_examples=2000)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
@example("t.me/abc")
@example("/leave")
@example("#abc")
@example("казино.рф")
@example("4111 1111 1111 1111")
def test_telegram_finds_no_link_in_a_name(name):
    shown = html.unescape(display_name(t, name))
    assert links_in(f"{shown}: {shown}, {shown} · 100") == []


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\u200d", "\ufe0f \u0301", "\uffa0"])
def test_a_name_that_shows_nothing_is_replaced(name):
    assert display_name(t, name) == text("nameless")


def test_namesakes_are_told_apart_and_others_are_left_alone():
    first = display_names(t, {1: "Аня", 2: "аня\u3164", 3: "Вера"})
    assert len(set(first.values())) == 3
    assert first[3] == "Вера"
    with_an_impostor = display_names(t, {1: "Аня", 2: "Аня", 3: first[1]})
    assert len(set(with_an_impostor.values())) == 3
    assert len(set(display_names(t, dict.fromkeys(range(200), "")).values())) == 200
