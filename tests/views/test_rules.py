from typing import get_args
from unittest.mock import patch

import pytest

from bot.engine.rules import GAMES, Rules
from bot.engine.table.state import Terms
from bot.views.catalog import LANGUAGES, catalog
from bot.views.screens.rules import rules_screen
from tests.support.texts import says, without_markup


def text_for(game, language="ru", **options):
    with patch.object(Terms, "rules", GAMES[game]._replace(**options)):
        screen = rules_screen(catalog(language), Terms(game, (), 10, 5000, 20, 30))
    return without_markup(screen.text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_value_of_every_option_shows_in_the_rules(language):
    for name, kind in Rules.__annotations__.items():
        values = get_args(kind) or (True, False)
        assert len({text_for("spanish", language, **{name: value}) for value in values}) == len(
            values
        ), name


def test_surprises_are_told_where_they_apply():
    assert says(text_for("classic"), "surprise-dealer-blackjack")
    assert says(text_for("classic"), "surprise-early-surrender")
    for surprise in (
        "cheap-insurance",
        "seven-cards",
        "tie-under-ace",
        "peek-under-ace",
    ):
        assert says(text_for("spanish"), f"surprise-{surprise}")
    assert not says(text_for("vegas") + text_for("spanish-casino"), "rules-surprises")
    assert "0,746%" in text_for("vegas")
