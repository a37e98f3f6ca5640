"""The banner over a rare bonus."""

import pytest

from tests.support.stage import deal


@pytest.mark.parametrize(
    ("cards", "banner", "wallet"),
    [
        ("7H 7H 7H 9C 7H", "СУПЕРБОНУС 50:1", 6000),
        ("6H 9S 7H 9C 8H", "Редкая рука! 6-7-8 одной масти, 2:1", 1200),
        ("6H 9S 7D 9C 8H", None, 1150),
    ],
)
async def test_a_rare_win_has_a_banner(stage, player, cards, banner, wallet):
    await player.send("/play spanish")
    await player.deal(cards)
    await player.press("Ещё")
    assert player.wallet == wallet
    assert banner in player.sees if banner else "Редкая" not in player.sees


async def test_a_shared_tables_banner_names_the_winner(stage):
    first, second = people = stage.group(2)
    await first.send("/play spanish")
    await deal(people, "KS 7H 7H QS 7H 9C 7H KD")
    await second.press("Ещё")
    await first.press("Хватит")
    assert "💰 ИгрокВ: +5 000 💰" in first.sees
