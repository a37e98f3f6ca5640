from typing import get_args
from unittest.mock import patch

import pytest

from bot.engine.rules import GAMES, Rules
from bot.engine.table.state import Terms
from bot.views.catalog import LANGUAGES, catalog
from bot.views.screens.rules import rules_screen


def text_for(game, language="ru", **options):
    with patch.object(Terms, "rules", GAMES[game]._replace(**options)):
        return rules_screen(catalog(language), Terms(game, (), 10, 5000, 20, 30)).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_value_of_every_option_shows_in_the_rules(language):
    for name, kind in Rules.__annotations__.items():
        values = get_args(kind) or (True, False)
        assert len({text_for("spanish", language, **{name: value}) for value in values}) == len(
            values
        ), name


def test_surprises_are_told_where_they_apply():
    assert "Блэкджек дилера бьёт всё" in text_for("classic")
    assert "до того, как известна вторая карта" in text_for("classic")
    for surprise in (
        "платит 1:1, а не 2:1",
        "из семи карт платят меньше",
        "Против туза два",
        "после страховки",
    ):
        assert surprise in text_for("spanish")
    assert "Не как везде" not in text_for("vegas") + text_for("spanish-casino")
    assert "0,746%" in text_for("vegas")
