"""A newcomer's first hands say each new thing once."""

import pytest

from tests.support.texts import says

TIPS = ("aim", "spanish", "redouble", "soft", "pair", "insurance")


def tips_shown(person):
    return [tip for tip in TIPS if says(person.table, f"tip-{tip}")]


async def test_the_aim_is_said_through_the_first_round_and_costs_no_press(stage, player):
    stage.stack("KS 9H 9D 9C")
    await player.press("button-first-hand", await player.send("/start"))
    assert tips_shown(player) == ["aim"]
    await player.press("action-stand")
    await player.deal("KS 9H 9D 9C")
    assert tips_shown(player) == []


@pytest.mark.parametrize(
    ("tip", "cards", "moves"),
    [
        ("soft", "AS 9H 8D 9C", ["stand"]),
        ("pair", "9S 9H 9D 9C", ["stand"]),
        ("insurance", "KS AH 9D 9C", ["decline", "stand"]),
    ],
)
async def test_a_new_thing_is_explained_when_it_first_comes_up(stage, player, tip, cards, moves):
    await player.deal("KS 9H 9D 9C")
    await player.press("action-stand")
    for expected in ([tip], []):
        await player.deal(cards)
        assert tips_shown(player) == expected
        for move in moves:
            await player.press(f"action-{move}")
    assert stage.stored.player(player).tips_seen == f"aim {tip}"


async def test_a_first_spanish_table_says_what_differs(player):
    await player.win()
    await player.send("/play испанский")
    await player.send("/bet 100")
    assert tips_shown(player) == ["spanish", "redouble"]
