"""/start: a newcomer's first minute."""

import pytest

from tests.support.stage import buttons, plain


async def test_one_tap_deals_a_first_hand_at_the_bet_that_it_names(stage, player):
    stage.stack("KS 9H QD 9C")
    welcome = await player.send("/start")
    assert next(iter(buttons(welcome))) == "🃏 Сыграть на 50 фишек"
    await player.press("Сыграть", welcome)
    assert "Классический" in player.sees
    assert player.wallet == 950

    # However often it is pressed again, in the round or after it.
    await player.press("Сыграть", welcome)
    await player.press("Хватит")
    await player.press("Сыграть", welcome)
    assert player.wallet == 1050
    assert player.table.id == player.chat.last_message_id


async def test_the_first_hand_is_classic_after_any_game(stage, player):
    await player.send("/play spanish")
    await player.send("/bet 300 300")
    stage.stack("KS 9H QD 9C")
    await player.press("Сыграть", await player.send("/start"))
    assert "Классический" in player.sees
    assert player.wallet == 950


@pytest.mark.parametrize(("chips", "label"), [(400, "Сыграть на 10 фишек"), (10, "на 10 фишек")])
async def test_the_bet_is_modest_for_a_small_wallet(stage, player, chips, label):
    await stage.restart(start_chips=chips)
    assert label in next(iter(buttons(await player.send("/start"))))


async def test_a_welcome_that_the_wallet_has_fallen_behind_deals_nothing(stage, player):
    await stage.restart(admin_ids="2")
    welcome = await player.send("/start")
    await stage.person(2).send("/take 1 995")
    assert "Не хватает" in await player.press("Сыграть", welcome)
    assert player.wallet == 5
    assert "Сыграть" not in str(buttons(await player.send("/start")))


async def test_the_other_games_are_a_tap_away(player):
    welcome = await player.send("/start")
    assert list(buttons(welcome))[1:5] == ["Классика", "Испанский", "Вегас", "Казино 21"]
    await player.press("Казино 21", welcome)
    assert player.sees.startswith("🃏 Казино 21")


@pytest.mark.parametrize("client", ["en", "xx", "xx-yy"])
async def test_a_client_that_is_not_russian_is_offered_english(stage, client):
    person = stage.person(1, "Pat", client)
    welcome = await person.send("/start")
    await person.press("English", welcome)
    assert "Welcome" in welcome.text
    assert "English" not in str(buttons(welcome))
    assert stage.sql("SELECT language FROM players") == [("en",)]
    assert "English" not in str(buttons(await stage.person(2).send("/start")))


@pytest.mark.parametrize("in_tournament", [False, True])
async def test_in_mid_round_it_leads_back(stage, player, in_tournament):
    if in_tournament:
        await player.press("турнире дня", await player.send("/tournament"))
    await player.deal("KS 9H 7D KC")
    table = player.sees
    welcome = await player.send("/start")
    assert "не доиграна" in plain(welcome.text)
    await player.press("Вернуться", welcome)
    assert player.sees == table
    assert player.table.id > welcome.id
