"""The only tests that spell out the bot's Russian: what people and scripts rely on."""

import re

import pytest

from bot.views.catalog import catalog
from tests.support.stage import first_number
from tests.support.texts import plain, text


@pytest.mark.parametrize(
    ("key", "word"),
    [
        ("button-bonus", "Бонус"),
        ("button-all-in", "Ва-банк"),
        ("button-all-in-capped", "Ва-банк"),
        ("button-deal", "Раздать"),
        ("button-repeat", "Повторить"),
        ("action-insure", "Страховка"),
        ("action-decline", "Без страховки"),
        ("action-even_money", "Равные деньги"),
        ("action-hit", "Ещё"),
        ("action-stand", "Хватит"),
        ("action-double", "Удвоить"),
        ("action-split", "Разделить"),
        ("action-surrender", "Сдаться"),
        ("button-hint", "Подсказка"),
        ("button-start-playing", "Играть"),
        ("setting-close", "Закрыть стол"),
        ("setting-open", "Открыть стол"),
        ("button-begin", "Начать"),
        ("button-enter", "Участвовать"),
        ("button-enter-daily", "Участвовать"),
        ("button-end", "Завершить"),
    ],
)
def test_a_label_has_its_word(key, word):
    assert word in text(key)


async def test_chips_the_bet_cards_and_the_balance(stage, player):
    await player.send("/play")
    assert player.labels[:4] == ["+10", "+50", "+100", "+500"]
    await player.send("/bet 100 50")
    assert "Ставка: 100 + 50" in player.lines
    stage.stack("KS QH 9C AD JD")
    await player.press("Раздать")
    assert re.findall(r"\w+[♠♥♦♣]", player.sees) == ["9♣", "К♠", "Т♦", "Д♥", "В♦"]
    assert first_number(await player.ask("/balance")) == 850


@pytest.mark.parametrize(
    ("halves", "shown"),
    [
        (2, "1 фишка"),
        (4, "2 фишки"),
        (10, "5 фишек"),
        (22, "11 фишек"),
        (75, "37,5 фишки"),
        (2042, "1 021 фишка"),
    ],
)
def test_russian_plurals(halves, shown):
    assert plain(catalog("ru").chips(halves)) == shown


def test_the_question_before_forgetting_says_that_the_streak_goes():
    assert "серия бонусов" in text("forget-question")
