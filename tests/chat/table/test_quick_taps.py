"""Quick and clumsy fingers: chips ride only on what the player saw and chose."""

import json

import pytest

from bot.engine.rules import HouseRule
from bot.views.parsing.button_data import menu_data
from tests.support.stage import button, buttons, deal
from tests.support.telegram import flood_wait


async def double_tap(player, word, message=None):
    """Two taps on one spot, 200 ms apart, with the redraw landing between them."""
    spot = player.spot(word, message)
    player.tap_at(spot, message)
    await player.stage.wait(0.2)
    second = player.tap_at(spot, player.from_bot[-1])
    assert second, "no button came under the finger"
    await player.stage.wait(1)
    return second.toast


def moves(stage):
    ((state,),) = stage.sql("SELECT state FROM tables")
    table = json.loads(state)
    return [move[1] for move in (table["record"] or table["last"][1])[5]]


async def test_the_toast_gives_the_cards_and_the_result_while_the_table_is_held_up(stage, player):
    await player.send("/bet 100")
    stage.stack("AS 9H KD")
    stage.telegram.fail("editMessageText", flood_wait(5))
    assert await player.press("Раздать") == "Т♠ К♦ — 21. Итог: +150"
    await stage.wait(5)
    stage.stack("KS 9H 7D")
    stage.telegram.fail("editMessageText", flood_wait(5))
    assert await player.press("Повторить") == "К♠ 7♦ — 17. У дилера 9♥."
    assert "Хватит" not in player.labels


@pytest.mark.parametrize("in_group", [False, True])
async def test_every_tap_on_a_chip_counts_from_any_keyboard_of_the_phase(stage, player, in_group):
    if in_group:
        (player,) = stage.group(1)
    await player.send("/play")
    chips = [button(player.table, word) for word in ("+100", "+100", "+50")]
    await player.send("/play vegas")
    for data in chips:
        stage.world.press(player.user, player.table, data)
    await stage.wait(5)
    stage.stack("AS 9H KD 9C")
    await player.press("Раздать")
    assert player.wallet == 1375
    assert "устарела" in await player.press_data(chips[0])


async def test_chips_never_move(stage, player):
    await player.send("/play")
    for _ in range(9):
        player.tap_at(player.spot("+100"))
        assert player.spot("+100") == (3, 0.625)
        await stage.wait(0.2)
    assert "Ставка: 900" in player.sees
    assert "Не хватает" in await player.press("+500")


async def test_a_private_deal_need_not_wait_for_the_chips_redraw(stage, player):
    await player.send("/bet 100")
    stage.stack("KS 9H 7D")
    player.tap("+50")
    player.tap("Раздать")
    await stage.wait(1)
    assert player.wallet == 850


async def test_a_deal_button_does_not_deal_a_bet_that_was_typed_after_it(player):
    await player.send("/bet 100")
    deal = button(player.table, "Раздать")
    await player.send("/bet 900")
    assert "устарела" in await player.press_data(deal)
    assert player.wallet == 1000


@pytest.mark.parametrize(
    ("bet", "cards", "word", "move"),
    [
        ("100", "KS AH QD", "Страховка", "insure"),
        ("100", "KS AH QD", "Без страховки", "decline"),
        ("100", "8S 9H 8D 3C", "Разделить", "split"),
        ("100 100", "KS 2S 9H QD 3D", "Хватит", "stand"),
        ("100 100", "KS 2S 9H QD 3D", "Сдаться", "surrender"),
    ],
)
async def test_a_double_tap_makes_one_move(stage, player, bet, cards, word, move):
    await player.deal(cards, bet)
    assert "Двойное нажатие" in await double_tap(player, word)
    assert moves(stage) == [move]


@pytest.mark.parametrize(("hints", "cards"), [(True, "AS 9H KD"), (False, "KS 9H 6D")])
async def test_a_double_tap_deals_once(stage, player, hints, cards):
    if not hints:
        await player.press("Подсказки", await player.send("/settings"))
    await player.send("/bet 100")
    stage.stack(cards)
    await double_tap(player, "Раздать")
    assert (moves(stage), player.wallet) == ([], 1150 if hints else 900)
    assert "раздача 1" in player.sees


@pytest.mark.parametrize("word", ["Удвоить", "Сдаться"])
async def test_a_double_tap_on_the_last_move_leaves_the_result(player, word):
    await player.deal("5S 9H 6D 9C 9D")
    await double_tap(player, word)
    assert ("Дилер" in player.sees, "Повторить 100" in player.labels) == (True, True)


async def test_a_double_tap_on_other_screens_is_one_press(stage, player):
    drill = await player.send("/train")
    first = stage.sql("SELECT drill FROM players")
    player.tap("Хватит", drill)
    spot = player.spot("Хватит", drill)
    await stage.wait(0.2)
    second = stage.sql("SELECT drill FROM players")
    player.tap_at(spot, drill)
    await stage.wait(1)
    assert first != second == stage.sql("SELECT drill FROM players")

    await player.send("/bet 100")
    await double_tap(player, "Меню")
    assert player.from_bot[-1].text.startswith("☰ Меню")
    assert player.from_bot[-2] is player.table


async def test_a_run_of_taps_is_one_press(stage, player):
    await player.deal("KS 2S 9H QD 3D", "100 100")
    spot = player.spot("Хватит")
    for _ in range(4):
        player.tap_at(spot)
        await stage.wait(0.3)
    assert moves(stage) == ["stand"]


async def test_a_quick_press_on_another_spot_counts(stage, player):
    await player.send("/bet 100")
    stage.stack("KS 9H 2D 8C 9C")
    for word in ("Раздать", "Ещё", "Хватит"):
        player.tap(word)
        await stage.wait(0.05)
    assert player.wallet == 1100


@pytest.mark.parametrize("interruption", ["outage", "restart"])
async def test_a_second_tap_that_is_held_up_is_still_a_second_tap(stage, player, interruption):
    await player.deal("KS 2S 9H QD 3D", "100 100")
    spot = player.spot("Хватит")
    player.tap_at(spot)
    await stage.wait(0.2)
    if interruption == "outage":
        stage.telegram.go_down()
        await stage.settle()
    else:
        await stage.stop()
    second = player.tap_at(spot)
    await stage.wait(5)
    stage.telegram.down = False
    await (stage.wait(5) if stage.task else stage.start())
    assert ("Двойное нажатие" in second.toast, moves(stage)) == (True, ["stand"])


async def test_a_tap_that_lands_as_the_timer_deals_is_no_move(stage):
    (player,) = stage.group(1)
    stage.stack("KS 9H KD 9C")
    await player.send("/bet 100")
    spot, old = player.spot("Ва-банк"), button(player.table, "Ва-банк")
    while "Раздать" in player.labels:
        await stage.wait(0.1)
    late = [player.tap_at(spot), stage.world.press(player.user, player.table, old)]
    await stage.wait(0.1)
    assert late[0].toast == "Раздача уже началась."
    assert (moves(stage), player.wallet) == ([], 900)
    await stage.wait(0.6)
    assert await player.press_data(old) == "Раздача уже началась."
    await player.press("Хватит")
    assert player.wallet == 1100


async def test_a_move_that_lands_as_time_runs_out_places_no_bet(stage):
    (player,) = stage.group(1)
    await deal([player], "KS 9H KD 9C")
    spot = player.spot("Подсказка")
    while "Хватит" in player.labels:
        await stage.wait(0.1)
    late = player.tap_at((spot[0], 0.5))
    await stage.wait(1)
    assert ("Время вышло" in late.toast, player.wallet) == (True, 1100)


async def test_a_group_hand_is_played_from_one_keyboard_by_its_toasts(stage):
    player, _ = people = stage.group(2)
    await deal(people, "2S KS 9H 3D KD 2C 2H 4D")
    hit, table = button(player.table, "Ещё"), player.table
    stage.telegram.fail("editMessageText", flood_wait(20))
    stage.group_pause = 1
    toasts = [await player.press_data(hit, table) for _ in range(3)]
    assert toasts == ["2♣ — у вас 7.", "2♥ — у вас 9.", "4♦ — у вас 13."]


@pytest.mark.parametrize(
    ("cards", "first", "second", "wallet"),
    [
        ("9S 2S AH 8D 3D 5C", "Страховка", "Страховка", 250),
        ("9S 2S 9H 8D 3D 5C", "Хватит", "Ещё", 400),
        # With no chips to redouble and no surrender, the doubled hand stands by itself.
        ("6S 2S 9H 5D 3D 5C 4H 2C", "Удвоить", "Ещё", 100),
    ],
)
async def test_a_keyboard_does_not_reach_the_players_next_box(stage, cards, first, second, wallet):
    (player,) = stage.group(1)
    await player.send("/play spanish")
    await player.press_data(menu_data("settings", HouseRule.NO_SURRENDER, "on"))
    await deal([player], cards, bet="300 300")
    table, presses = player.table, [button(player.table, word) for word in (first, second)]
    stage.telegram.fail("editMessageText", flood_wait(20))
    stage.group_pause = 1
    await player.press_data(presses[0], table)
    assert "устарела" in await player.press_data(presses[1], table)
    assert player.wallet == wallet


async def test_presses_that_arrive_in_a_bunch_draw_one_card(stage):
    (player,) = stage.group(1)
    await deal([player], "2S 9H 3D 2C 2H 4D")
    stage.telegram.go_down()
    for _ in range(3):
        await stage.wait(1)
        player.tap("Ещё")
    stage.telegram.down = False
    await stage.wait(6)
    assert moves(stage) == ["hit"]


async def test_a_card_whose_toast_was_lost_needs_the_redrawn_table(stage):
    (player,) = stage.group(1)
    await deal([player], "2S 9H 3D 2C 2H 4D")
    hit = button(player.table, "Ещё")
    player.tap("Ещё").at -= 60
    await stage.wait(1)
    assert await player.press_data(hit) == "У вас 7. Кнопка устарела."
    assert await player.press_data(hit) == "2♥ — у вас 9."


async def test_a_double_tap_draws_one_card(stage, player):
    await player.deal("2S 9H 3D 2C 2H 2D")
    taps = [player.tap("Ещё"), player.tap("Ещё")]
    await stage.settle()
    assert "2♠ 3♦ 2♣ — 7" in player.sees
    # The redraw landed between the taps.
    taps.append(player.tap("Ещё"))
    await stage.wait(0.5)
    assert "2♠ 3♦ 2♣ — 7" in player.sees
    assert all(tap.toast for tap in taps)
    await player.press("Ещё")
    assert "2♠ 3♦ 2♣ 2♥ — 9" in player.sees


async def test_stale_altered_and_foreign_buttons_change_nothing(stage, player):
    await player.send("/bet 100")
    deal = button(player.table, "Раздать")
    await player.deal("2S 9H 3D 2C 2H")
    hit = button(player.table, "Ещё")
    other = stage.person(2)
    await other.deal("2S 9H 3D 2C")
    await stage.wait(10)
    before = (player.sees, buttons(player.table), other.sees)
    for data in (
        deal,
        hit.replace("hit", "double"),
        hit[:-1],
        "",
        "ё" * 30,
        button(other.table, "Ещё"),
    ):
        assert await player.press_data(data)
    assert (player.sees, buttons(player.table), other.sees) == before
