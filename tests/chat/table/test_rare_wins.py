"""The banner over a rare bonus."""

import pytest

from tests.support.stage import deal
from tests.support.texts import says, text


@pytest.mark.parametrize(
    ("cards", "banner", "reason", "odds", "wallet"),
    [
        ("7H 7H 7H 9C 7H", "jackpot", "super-777", "50:1", 6000),
        ("6H 9S 7H 9C 8H", "rare-win", "suited-678", "2:1", 1200),
        ("6H 9S 7D 9C 8H", None, None, None, 1150),
    ],
)
async def test_a_rare_win_has_a_banner(stage, player, cards, banner, reason, odds, wallet):
    await player.send("/play spanish")
    await player.deal(cards)
    await player.press("action-hit")
    assert player.wallet == wallet
    if banner:
        assert says(player.sees, banner, reason=text(f"reason-{reason}"), odds=odds)
    else:
        assert not says(player.sees, "rare-win")


async def test_a_shared_tables_banner_names_the_winner(stage):
    first, second = people = stage.group(2)
    await first.send("/play spanish")
    await deal(people, "KS 7H 7H QS 7H 9C 7H KD")
    await second.press("action-hit")
    await first.press("action-stand")
    assert says(first.sees, "jackpot", prize="ИгрокВ: +5 000")
