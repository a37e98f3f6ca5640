"""A round in a private chat, from the bet to the result."""

from decimal import Decimal

import pytest

from tests.support.keyboards import buttons, is_table
from tests.support.texts import chips, faces, plain, says, text, texts


async def test_a_round_by_buttons_alone_in_one_message(stage, player):
    welcome = await player.send("/start")
    await player.press("game-short-classic", welcome)
    table = player.table
    assert not player.offered("button-deal")

    for key in ("+50", "+10", "button-twice", "button-box", "button-clear", "+100"):
        await player.press(key)
    assert text("your-bet", bets=100) in player.lines
    stage.stack("7H 6C 6H 7D KS 3D")
    await player.press("button-deal")
    assert faces("▸ 7H 6H — 13") in player.sees
    assert player.labels == texts(
        "action-hit", "action-stand", "action-double", "action-surrender", "button-hint"
    )

    assert await player.press("action-hit") == text("toast-drew", card="7♦", total=20)
    await player.press("action-stand")
    assert faces(f"{text('dealer')} 6C KS 3D — 19") in player.sees
    assert says(player.sees, "outcome-win", reason=text("reason-higher"), net="+100")
    assert says(player.sees, "balance-line", balance=chips(1100))
    assert player.table is table
    assert len(player.from_bot) == 2


async def test_spanish_round_survives_a_restart(stage, player):
    await player.send("/play spanish")
    await player.deal("7H KS 6H 9D 8H")
    shown = player.sees
    keyboard = buttons(player.table)
    assert faces(f"{text('dealer')} KS ▪") in player.sees

    await stage.restart()
    assert player.sees == shown
    assert buttons(player.table) == keyboard
    await player.press("action-hit")
    assert says(
        player.sees, "outcome-prize", reason=text("reason-suited-678"), odds="2:1", net="+200"
    )
    assert says(player.sees, "achievement-unlocked", name=f"🏅 {text('achievement-suited-678')}")
    assert player.wallet == 1200


@pytest.mark.parametrize("game", ["classic", "spanish", "vegas", "spanish-casino"])
async def test_shuffled_rounds_across_restarts(stage, player, game):
    await player.send(f"/play {game}")
    await player.send("/bet 10 10")
    await player.press("button-deal")
    for step in range(24):
        if step % 8 == 0:
            await stage.restart()
        wishes = ("action-split", "action-insure", "action-double", "action-hit", "action-stand")
        await player.press(next(filter(player.offered, wishes), "button-repeat"))
    results = stage.stored.results()
    assert results
    worth = player.wallet + stage.stored.player(player).escrow
    assert worth == 1000 + sum(result.net for result in results)


async def test_repeat_deals_and_half_chips_are_kept(stage, player):
    await player.deal("AS 9H KD", bet="25")
    assert says(
        player.sees, "outcome-prize", reason=text("reason-blackjack"), odds="3:2", net="+37,5"
    )
    assert says(player.sees, "balance-line", balance=chips(Decimal("1037.5")))
    stage.stack("AS 9H 6D")
    await player.press(f"{text('button-repeat')} 25")
    assert faces("▸ AS 6D — 7/17") in player.sees


async def test_split_hands_and_boxes_come_in_order(player):
    await player.deal("8S 9D 7H 8D 9C 3C KD 9S QC", bet="100 50")
    await player.press("action-split")
    first, second = (text("box-heading", number=number) for number in (1, 2))
    stake = text("hand-stake", amount=100)
    assert f"{first}\n┌ ▸ 8♠ 3♣ — 11 · {stake}\n└ 8♦ — 8 · {stake}\n{second}" in player.sees
    assert says(await player.press("action-double"), "toast-next-hand", hand="8♦ 9♠ — 17")
    await player.press("action-stand")
    assert f"▸ 9♦ 9♣ — 18 · {text('hand-stake', amount=50)}" in player.sees
    await player.press("action-stand")
    assert says(player.sees, "round-total", net="+250")


async def test_the_game_is_picked_on_the_table_and_remembered(stage, player):
    await player.send("/play")
    await player.press("game-short-spanish")
    await stage.restart()
    await player.send("/play")
    assert says(player.lines[0], "table-title", game=text("game-spanish"))


async def test_a_game_picked_in_mid_round_waits_for_the_next(player):
    await player.deal("KS 9H QD 9C")
    assert says(await player.ask("/play испанский"), "refusal-next-round")
    assert says(player.sees, "game-classic")
    await player.press("action-stand")
    assert says(player.sees, "next-game", game=text("game-spanish"))


async def test_play_brings_the_table_down_as_it_stands(player):
    await player.deal("KS 9H 2D")
    old = player.table
    text = player.sees
    new = await player.send("/play")
    assert plain(new.text) == text
    assert is_table(new)
    assert not is_table(old)


async def test_an_abandoned_round_stands_after_a_day(stage, player):
    await player.deal("KS AH QD 8C")
    await stage.jump_to(stage.clock.time + 86_000)
    assert player.offered("action-insure")
    await stage.jump_to(stage.clock.time + 400)
    await stage.wait(32)
    assert says(player.sees, "outcome-win", reason=text("reason-higher"), net="+100")


async def test_leaving_stands_the_hand(player):
    assert says(await player.ask("/leave"), "refusal-not-seated")
    await player.deal("KS 9H 2D QC")
    await player.send("/leave")
    assert player.wallet == 900


@pytest.mark.parametrize(
    ("cards", "played"),
    [
        ("2S 9H 3D 4C 2H 9D 9C", "2S 3D 4C 2H 9D — 20"),
        ("AS 9H 2D 9C", "AS 2D — 13"),
        ("5S AH 6D 9D 7C", "5S 6D 9D — 20"),
    ],
)
async def test_an_absent_player_draws_to_eleven_and_the_hand_is_marked(player, cards, played):
    await player.deal(cards)
    await player.send("/leave")
    assert f"⏱ · 100\n{faces(played)} " in player.sees


async def test_a_confirmed_leave_plays_the_hand_out_and_shows_the_result(player):
    await player.deal("2S 9H 3D 4C KD 9C")
    question = await player.send("выйти")
    assert says(question, "leave-question")
    assert player.offered("action-stand")
    await player.press("button-leave-confirm", question)
    assert player.from_bot[-1] is player.table
    assert says(player.sees, "outcome-win", reason=text("reason-higher"), net="+100")


async def test_a_double_wins_twice_the_bet(player):
    # The player's card, the dealer's, the player's, and then whatever is drawn.
    await player.deal("5S 9H 6D KC 9C", bet="100")
    toast = await player.press("action-double")
    assert says(toast, "toast-net", net="+200")
    assert player.wallet == 1200
