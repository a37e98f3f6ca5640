"""Bets as people type them, and their corrections."""

import pytest

from bot.views.parsing.button_data import menu_data
from tests.support.keyboards import has_button
from tests.support.texts import chips, faces, says, text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("/BET  100", "100"),
        ("/bet 1к", "1 000"),
        ("/bet 100 50", "100 + 50"),
        ("/bet всё", "1 000"),
        ("/bet\N{NO-BREAK SPACE}100", "100"),
        ("/bet@Demo_Blackjack_Bot 20", "20"),
    ],
)
async def test_bets_as_people_type_them(player, typed, shown):
    await player.send(typed)
    assert text("your-bet", bets=shown) in player.lines
    assert player.wallet == 1000


async def test_bad_bets_say_what_is_allowed_and_move_nothing(stage, player):
    await player.send("/bet 30")
    causes = {
        "": text("bad-bet-missing"),
        "0": text("bad-bet-not-whole"),
        "-5": text("bad-bet-not-whole"),
        "10,5": text("bad-bet-not-whole"),
        "5001": text("bad-bet-limits"),
        "1001": text("refusal-no-funds", balance=chips(1000)),
        "10 10 10 10 10 10": text("bad-bet-too-many", boxes=5),
        "9" * 200: text("bad-bet-not-whole"),
        "1 000": text("bad-bet-thousands-apart"),
    }
    for typed, cause in causes.items():
        reply = await player.ask(f"/bet {typed}")
        assert cause in reply
        assert says(reply, "bet-usage", min=10, max=5000)
    assert text("your-bet", bets=30) in player.lines
    assert [transfer.kind for transfer in stage.stored.transfers()] == ["start"]


async def test_a_refused_first_bet_opens_no_table_later(stage, player):
    await player.send("/bet 5")
    await stage.restart()
    assert len(player.from_bot) == 1


@pytest.mark.parametrize(
    ("typed", "bet"),
    [
        ("/bet 50%", "500"),
        ("/bet 33 %.", "330"),
        ("/bet %50", "500"),
        ("%25", "250"),
        ("/bet половина", "500"),
        ("/bet Пол", "500"),
        ("/bet half", "500"),
        ("/bet ۱۰۰", "100"),
        ("/bet １００", "100"),
        ("٥٠%", "500"),
        ("/bet ۱к", "1 000"),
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
async def test_bets(player, typed, bet):
    await player.send(typed)
    assert text("your-bet", bets=bet) in player.lines


async def test_a_share_stops_at_the_maximum_and_is_not_raised_to_the_minimum(stage, player):
    await stage.restart(max_bet=300, min_bet=20)
    assert says(await player.ask("/bet 1%"), "bad-bet-limits")
    await player.send("/bet half")
    assert text("your-bet", bets=300) in player.lines


@pytest.mark.parametrize("typed", ["/bet 1 500", "/bet 2 250 фишек", "/bet 1 000"])
async def test_thousands_written_apart_get_the_hint(player, typed):
    assert says(await player.ask(typed), "bad-bet-thousands-apart")


@pytest.mark.parametrize("typo", ["/bet 1oo", "/bte 100", "1oo", "/bet 10"])
async def test_a_quick_correction_counts(stage, player, typo):
    message = player.type(typo)
    await stage.wait(3)
    update = stage.telegram.edit(message, "/bet 100")
    await stage.wait(3)
    assert text("your-bet", bets=100) in player.lines
    table = player.table
    stage.telegram.repeat(update)
    await stage.wait(3)
    assert player.table is table


async def test_an_edit_repeats_no_move_and_revives_no_old_bet(stage, player):
    stage.stack("2S 9H 3D 2C KH 9D")
    bet = player.type("/bet 100")
    await stage.wait(2)
    await player.press("button-deal")
    stage.telegram.edit(bet, "ещё")
    move = player.type("еще")
    await stage.wait(2)
    stage.telegram.edit(move, "ещё")
    await stage.wait(2)
    assert faces("2S 3D 2C — 7") in player.sees

    await player.send("хватит")
    late = player.type("/bet 1oo")
    await stage.wait(301)
    stage.telegram.edit(late, "/bet 100")
    await stage.wait(2)
    assert not says(player.sees, "your-bet")


@pytest.mark.parametrize(
    ("language", "typed"), [("en", "1,500"), ("de", "1.500"), ("ru", "1\N{NO-BREAK SPACE}500")]
)
async def test_thousands_are_read_as_the_language_writes_them(stage, player, language, typed):
    await stage.restart(start_chips=2000, default_language=language)
    await player.send(f"/bet {typed}")
    assert stage.stored.table().seats[0].bets == (1500,)


async def test_a_waiting_bet_is_not_dealt_above_a_new_maximum(stage, player):
    await player.send("/bet 500")
    await stage.restart(max_bet=50)
    assert says(await player.press("button-deal"), "refusal-outside-limits", min=10, max=50)
    assert says(player.table, "refusal-outside-limits", min=10, max=50)
    assert says(await player.ask("раздать"), "refusal-outside-limits")
    assert player.wallet == 1000

    await player.press("button-halve")
    stage.stack("KS 9H QD")
    await player.press("button-deal")
    assert player.wallet == 950


async def test_a_minimum_above_the_wallet_is_named_and_can_be_lowered(stage, player):
    await player.send("/bonus")
    await player.lose("450")
    await player.press_data(menu_data("settings", "min_bet", 1000), await player.send("/settings"))
    await player.send("/play")
    assert says(player.table, "broke-minimum", min=1000)
    assert not says(player.table, "broke-wait")

    refusal = await player.send("/bet 100")
    assert says(refusal, "broke-minimum", min=1000)
    assert has_button(refusal, "button-lower-minimum", min=10)

    await player.press("button-lower-minimum", min=10)
    assert stage.stored.table().terms.min_bet == 10
    assert not says(player.table, "broke-minimum")


async def test_repeating_a_bet_above_a_new_maximum_names_the_limit(stage, player):
    await player.win("500")
    await stage.restart(max_bet=50)
    assert says(await player.press("button-repeat"), "refusal-outside-limits", min=10, max=50)
    assert player.wallet == 1500
