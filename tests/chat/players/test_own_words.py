"""An operator may replace the lists of typed words. Buttons do not depend on them."""

import pytest

from bot.views.parsing import arguments


@pytest.fixture(autouse=True)
def other_words(monkeypatch):
    monkeypatch.setattr(arguments, "word_list", lambda *_: frozenset())


def test_what_buttons_send_is_still_understood():
    assert arguments.parse_ranking("all ever net") == ({"all", "ever", "net"}, False)
    assert arguments.parse_switch("on") is True
    assert arguments.parse_switch("off") is False
    assert arguments.parse_switch("вкл") is None
