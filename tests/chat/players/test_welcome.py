"""/start: a newcomer's first minute."""

import pytest

from tests.support.keyboards import buttons, has_button
from tests.support.texts import says, text, texts
from tests.support.tournaments import enter_daily


async def test_one_tap_deals_a_first_hand_at_the_bet_that_it_names(stage, player):
    stage.stack("KS 9H QD 9C")
    welcome = await player.send("/start")
    assert next(iter(buttons(welcome))) == text("button-first-hand", count=50)
    await player.press("button-first-hand", welcome)
    assert says(player.sees, "game-classic")
    assert player.wallet == 950

    # However often it is pressed again, in the round or after it.
    await player.press("button-first-hand", welcome)
    await player.press("action-stand")
    await player.press("button-first-hand", welcome)
    assert player.wallet == 1050
    assert player.table.id == player.chat.last_message_id


async def test_the_first_hand_is_classic_after_any_game(stage, player):
    await player.send("/play spanish")
    await player.send("/bet 300 300")
    stage.stack("KS 9H QD 9C")
    await player.press("button-first-hand", await player.send("/start"))
    assert says(player.sees, "game-classic")
    assert player.wallet == 950


@pytest.mark.parametrize("wallet", [400, 10])
async def test_the_bet_is_modest_for_a_small_wallet(stage, player, wallet):
    await stage.restart(start_chips=wallet)
    assert next(iter(buttons(await player.send("/start")))) == text("button-first-hand", count=10)


async def test_a_welcome_that_the_wallet_has_fallen_behind_deals_nothing(stage, player):
    await stage.restart(admin_ids="2")
    welcome = await player.send("/start")
    await stage.person(2).send("/take 1 995")
    assert says(await player.press("button-first-hand", welcome), "refusal-no-funds")
    assert player.wallet == 5
    assert not has_button(await player.send("/start"), "button-first-hand")


async def test_the_other_games_are_a_press_deeper(player):
    welcome = await player.send("/start")
    assert list(buttons(welcome))[2:4] == texts("game-short-classic", "game-short-spanish")
    assert not has_button(welcome, "game-short-vegas")
    await player.press("button-more-games", welcome)
    await player.press("game-short-spanish-casino", welcome)
    assert says(player.lines[0], "table-title", game=text("game-spanish-casino"))


@pytest.mark.parametrize("client", ["en", "xx", "xx-yy"])
async def test_a_client_that_is_not_russian_is_offered_english(stage, client):
    person = stage.person(1, "Pat", client)
    welcome = await person.send("/start")
    english = text("language-name", "en")
    await person.press(english, welcome)
    assert says(welcome, "welcome", "en")
    assert not has_button(welcome, english)
    assert stage.stored.player(person).language == "en"
    assert not has_button(await stage.person(2).send("/start"), english)


@pytest.mark.parametrize("in_tournament", [False, True])
async def test_in_mid_round_it_leads_back(stage, player, in_tournament):
    if in_tournament:
        await enter_daily(player)
    await player.deal("KS 9H 7D KC")
    table = player.sees
    welcome = await player.send("/start")
    assert says(welcome, "welcome-in-round")
    await player.press("button-resume", welcome)
    assert player.sees == table
    assert player.table.id > welcome.id
