"""An operator finds the round that a player complains of."""

import pytest

from tests.support.keyboards import buttons
from tests.support.texts import says, text
from tests.support.tournaments import WIN, enter_daily


@pytest.fixture
async def operator(stage):
    await stage.restart(admin_ids="9")
    return stage.person(9)


@pytest.mark.parametrize("number", ["2", "№2", "№ 2"])
async def test_a_round_opens_by_the_number_that_the_player_sees(stage, operator, player, number):
    await stage.person(2).win()
    for bet in ("10", "20", "30"):
        await player.win(bet)
    screen = await operator.send(f"/player 1 {number}")
    assert says(screen, "your-bet", bets="20")
    await operator.press("button-verify", screen)
    assert operator.from_bot[-1].file.name == "round-2.json"
    assert says(await operator.send("/player 1 4"), "admin-no-such-round")


async def test_older_rounds_are_a_page_away(operator, player):
    for _ in range(7):
        await player.win("10")
    screen = await operator.send("/player 1")
    await operator.press("button-older", screen)
    assert len(buttons(screen)) == 2
    assert says(next(iter(buttons(screen))), "round-number", number="1")


async def test_a_number_that_two_tables_have_gives_a_choice(stage, operator, player):
    await player.win()
    entrant = await enter_daily(player)
    stage.sql("UPDATE tournaments SET game = 'classic'")
    await entrant.play(WIN)
    screen = await operator.send("/player 1 1")
    assert list(buttons(screen)) == [
        f"1. {text('place-tournament')}",
        f"2. {text('place-private')}",
    ]
    await operator.press(f"2. {text('place-private')}", screen)
    assert says(screen, "your-bet", bets="100")
    assert not says(screen, "history-tournament")


async def test_what_was_not_understood_is_named(operator, player):
    await player.win()
    for typed in ("abc", "0", "1 abc", "page"):
        assert says(await operator.ask(f"/player 1 {typed}"), "admin-not-a-round", text=typed)
    for command in ("/player 77 1", "/player 77 abc", "/player @nobody_here 1"):
        assert says(await operator.ask(command), "admin-unknown-player")
