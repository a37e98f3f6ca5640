"""Bets as people type them, and their corrections."""

import pytest


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("/BET  100", "100"),
        ("/bet 1к", "1 000"),
        ("/bet 100 50", "100 + 50"),
        ("/bet всё", "1 000"),
        ("/bet\N{NO-BREAK SPACE}100", "100"),
        ("/bet@Demo_Blackjack_Bot 20", "20"),
    ],
)
async def test_bets_as_people_type_them(player, text, shown):
    await player.send(text)
    assert f"Ставка: {shown}\n" in player.sees
    assert player.wallet == 1000


async def test_bad_bets_say_what_is_allowed_and_move_nothing(stage, player):
    await player.send("/bet 30")
    causes = {
        "": "Укажите сумму",
        "0": "больше нуля",
        "-5": "больше нуля",
        "10,5": "целое число",
        "5001": "лимиты",
        "1001": "у вас 1 000 фишек",
        "10 10 10 10 10 10": "всего 5 боксов",
        "9" * 4000: "Слишком длинная",
        "1 000": "/bet 1000",
    }
    for text, cause in causes.items():
        reply = await player.ask(f"/bet {text}")
        assert cause in reply
        assert "от 10 до 5 000" in reply
    assert "Ставка: 30\n" in player.sees
    assert stage.sql("SELECT kind FROM transfers") == [("start",)]


async def test_a_refused_first_bet_opens_no_table_later(stage, player):
    await player.send("/bet 5")
    await stage.restart()
    assert len(player.from_bot) == 1


@pytest.mark.parametrize(
    ("text", "bet"),
    [
        ("/bet 50%", "500"),
        ("/bet 33 %.", "330"),
        ("/bet половина", "500"),
        ("/bet Пол", "500"),
        ("/bet half", "500"),
        ("/bet 100 + 50", "100 + 50"),
        ("/bet 100+50", "100 + 50"),
        ("/bet 100 500", "100 + 500"),
        ("/play 100", "100"),
        ("100", "100"),
        ("21", "21"),
        ("Ставка: 100.", "100"),
        ("ставлю 100 фишек!", "100"),
        ("bet 100 50", "100 + 50"),
        ("ва-банк", "1 000"),
        ("/иуе 100", "100"),
        (".иуе 100", "100"),
        ("cnfdrf 100", "100"),
    ],
)
async def test_bets(player, text, bet):
    await player.send(text)
    assert f"Ставка: {bet}\n" in player.sees


async def test_a_share_stops_at_the_maximum_and_is_not_raised_to_the_minimum(stage, player):
    await stage.restart(max_bet=300, min_bet=20)
    assert "за лимиты" in await player.ask("/bet 1%")
    await player.send("/bet half")
    assert "Ставка: 300\n" in player.sees


@pytest.mark.parametrize("text", ["/bet 1 500", "/bet 2\N{NO-BREAK SPACE}250 фишек", "/bet 1 000"])
async def test_thousands_written_apart_get_the_hint(player, text):
    assert "Тысячи пишутся слитно" in await player.ask(text)


@pytest.mark.parametrize("typo", ["/bet 1oo", "/bte 100", "1oo", "/bet 10"])
async def test_a_quick_correction_counts(stage, player, typo):
    message = player.type(typo)
    await stage.wait(3)
    update = stage.telegram.edit(message, "/bet 100")
    await stage.wait(3)
    assert "Ставка: 100\n" in player.sees
    table = player.table
    stage.telegram.repeat(update)
    await stage.wait(3)
    assert player.table is table


async def test_an_edit_repeats_no_move_and_revives_no_old_bet(stage, player):
    stage.stack("2S 9H 3D 2C KH 9D")
    bet = player.type("/bet 100")
    await stage.wait(2)
    await player.press("Раздать")
    stage.telegram.edit(bet, "ещё")
    move = player.type("еще")
    await stage.wait(2)
    stage.telegram.edit(move, "ещё")
    await stage.wait(2)
    assert "2♠ 3♦ 2♣ — 7" in player.sees

    await player.send("хватит")
    late = player.type("/bet 1oo")
    await stage.wait(301)
    stage.telegram.edit(late, "/bet 100")
    await stage.wait(2)
    assert "Ставка:" not in player.sees
