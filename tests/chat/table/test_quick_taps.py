"""Quick and clumsy fingers: chips ride only on what the player saw and chose."""

import pytest

from bot.engine.rules import HouseRule
from bot.views.parsing.button_data import menu_data
from tests.support.keyboards import button, buttons
from tests.support.quizzes import latest_attempt, move_for
from tests.support.screens import change_setting
from tests.support.stage import deal
from tests.support.telegram import flood_wait
from tests.support.texts import faces, says, text


async def double_tap(player, key, message=None):
    """Two taps on one spot, 200 ms apart, with the redraw landing between them."""
    spot = player.spot(key, message)
    player.tap_at(spot, message)
    await player.stage.wait(0.2)
    second = player.tap_at(spot, player.from_bot[-1])
    assert second, "no button came under the finger"
    await player.stage.wait(1)
    return second.toast


async def test_the_toast_gives_the_cards_and_the_result_while_the_table_is_held_up(stage, player):
    await player.send("/bet 100")
    stage.stack("AS 9H KD")
    stage.telegram.fail("editMessageText", flood_wait(5))
    toast = await player.press("button-deal")
    assert toast == f"{faces('AS KD — 21')}. {text('toast-net', net='+150')}"
    await stage.wait(5)
    stage.stack("KS 9H 7D")
    stage.telegram.fail("editMessageText", flood_wait(5))
    assert await player.press("button-repeat") == text(
        "toast-dealt", hand=faces("KS 7D — 17"), up="9♥"
    )
    assert not player.offered("action-stand")


@pytest.mark.parametrize("in_group", [False, True])
async def test_every_tap_on_a_chip_counts_from_any_keyboard_of_the_phase(stage, player, in_group):
    if in_group:
        (player,) = stage.group(1)
    await player.send("/play")
    chips = [button(player.table, key) for key in ("+100", "+100", "+50")]
    await player.send("/play vegas")
    for data in chips:
        stage.world.press(player.user, player.table, data)
    await stage.wait(5)
    stage.stack("AS 9H KD 9C")
    await player.press("button-deal")
    assert player.wallet == 1375
    assert says(await player.press_data(chips[0]), "refusal-stale")


async def test_chips_never_move(stage, player):
    await player.send("/play")
    for _ in range(9):
        player.tap_at(player.spot("+100"))
        assert player.spot("+100") == (3, 0.625)
        await stage.wait(0.2)
    assert text("your-bet", bets=900) in player.lines
    assert says(await player.press("+500"), "refusal-no-funds")


async def test_a_private_deal_need_not_wait_for_the_chips_redraw(stage, player):
    await player.send("/bet 100")
    stage.stack("KS 9H 7D")
    player.tap("+50")
    player.tap("button-deal")
    await stage.wait(1)
    assert player.wallet == 850


async def test_a_deal_button_does_not_deal_a_bet_that_was_typed_after_it(player):
    await player.send("/bet 100")
    deal = button(player.table, "button-deal")
    await player.send("/bet 900")
    assert says(await player.press_data(deal), "refusal-stale")
    assert player.wallet == 1000


@pytest.mark.parametrize(
    ("bet", "cards", "move"),
    [
        ("100", "KS AH QD", "insure"),
        ("100", "KS AH QD", "decline"),
        ("100", "8S 9H 8D 3C", "split"),
        ("100 100", "KS 2S 9H QD 3D", "stand"),
        ("100 100", "KS 2S 9H QD 3D", "surrender"),
    ],
)
async def test_a_double_tap_makes_one_move(stage, player, bet, cards, move):
    await player.deal(cards, bet)
    assert says(await double_tap(player, f"action-{move}"), "refusal-double-tap-with-hand")
    assert stage.stored.moves() == [move]


@pytest.mark.parametrize(("hints", "cards"), [(True, "AS 9H KD"), (False, "KS 9H 6D")])
async def test_a_double_tap_deals_once(stage, player, hints, cards):
    if not hints:
        await change_setting(player, "setting-hints")
    await player.send("/bet 100")
    stage.stack(cards)
    await double_tap(player, "button-deal")
    assert stage.stored.moves() == []
    assert player.wallet == (1150 if hints else 900)
    assert says(player.sees, "table-title", number=1)


@pytest.mark.parametrize("key", ["action-double", "action-surrender"])
async def test_a_double_tap_on_the_last_move_leaves_the_result(player, key):
    await player.deal("5S 9H 6D 9C 9D")
    await double_tap(player, key)
    assert says(player.sees, "dealer")
    assert f"{text('button-repeat')} 100" in player.labels


async def test_a_double_tap_on_other_screens_is_one_press(stage, player):
    drill = await player.send("/train")
    move = f"action-{move_for(player, '1')}"
    player.tap(move, drill)
    spot = player.spot(move, drill)
    await stage.wait(0.2)
    player.tap_at(spot, drill)
    await stage.wait(1)
    assert latest_attempt(player).marks == "1"

    await player.send("/play")
    await player.send("/bet 100")
    await double_tap(player, "button-menu")
    assert says(player.from_bot[-1], "menu-title")
    assert player.from_bot[-2] is player.table


async def test_a_run_of_taps_is_one_press(stage, player):
    await player.deal("KS 2S 9H QD 3D", "100 100")
    spot = player.spot("action-stand")
    for _ in range(4):
        player.tap_at(spot)
        await stage.wait(0.3)
    assert stage.stored.moves() == ["stand"]


async def test_a_quick_press_on_another_spot_counts(stage, player):
    await player.send("/bet 100")
    stage.stack("KS 9H 2D 8C 9C")
    for key in ("button-deal", "action-hit", "action-stand"):
        player.tap(key)
        await stage.wait(0.05)
    assert player.wallet == 1100


@pytest.mark.parametrize("interruption", ["outage", "restart"])
async def test_a_second_tap_that_is_held_up_is_still_a_second_tap(stage, player, interruption):
    await player.deal("KS 2S 9H QD 3D", "100 100")
    spot = player.spot("action-stand")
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
    assert says(second.toast, "refusal-double-tap-with-hand")
    assert stage.stored.moves() == ["stand"]


async def test_a_tap_that_lands_as_the_timer_deals_is_no_move(stage):
    (player,) = stage.group(1)
    stage.stack("KS 9H KD 9C")
    await player.send("/bet 100")
    spot = player.spot("button-all-in")
    old = button(player.table, "button-all-in")
    while player.offered("button-deal"):
        await stage.wait(0.1)
    late = [player.tap_at(spot), stage.world.press(player.user, player.table, old)]
    await stage.wait(0.1)
    assert late[0].toast == text("refusal-round-begun")
    assert stage.stored.moves() == []
    assert player.wallet == 900
    await stage.wait(0.6)
    assert await player.press_data(old) == text("refusal-round-begun")
    await player.press("action-stand")
    assert player.wallet == 1100


async def test_a_move_that_lands_as_time_runs_out_places_no_bet(stage):
    (player,) = stage.group(1)
    await deal([player], "KS 9H KD 9C")
    spot = player.spot("button-hint")
    while player.offered("action-stand"):
        await stage.wait(0.1)
    late = player.tap_at((spot[0], 0.5))
    await stage.wait(1)
    assert says(late.toast, "refusal-time-up")
    assert player.wallet == 1100


async def test_a_group_hand_is_played_from_one_keyboard_by_its_toasts(stage):
    player, _ = people = stage.group(2)
    await deal(people, "2S KS 9H 3D KD 2C 2H 4D")
    hit = button(player.table, "action-hit")
    table = player.table
    stage.telegram.fail("editMessageText", flood_wait(20))
    stage.group_pause = 1
    toasts = [await player.press_data(hit, table) for _ in range(3)]
    assert toasts == [
        text("toast-drew", card=card, total=total)
        for card, total in (("2♣", 7), ("2♥", 9), ("4♦", 13))
    ]


@pytest.mark.parametrize(
    ("cards", "first", "second", "wallet"),
    [
        ("9S 2S AH 8D 3D 5C", "action-insure", "action-insure", 250),
        ("9S 2S 9H 8D 3D 5C", "action-stand", "action-hit", 400),
        # With no chips to redouble and no surrender, the doubled hand stands by itself.
        ("6S 2S 9H 5D 3D 5C 4H 2C", "action-double", "action-hit", 100),
    ],
)
async def test_a_keyboard_does_not_reach_the_players_next_box(stage, cards, first, second, wallet):
    (player,) = stage.group(1)
    await player.send("/play spanish")
    await player.press_data(menu_data("settings", HouseRule.NO_SURRENDER, "on"))
    await deal([player], cards, bet="300 300")
    table = player.table
    presses = [button(player.table, key) for key in (first, second)]
    stage.telegram.fail("editMessageText", flood_wait(20))
    stage.group_pause = 1
    await player.press_data(presses[0], table)
    assert says(await player.press_data(presses[1], table), "refusal-stale-with-hand")
    assert player.wallet == wallet


async def test_presses_that_arrive_in_a_bunch_draw_one_card(stage):
    (player,) = stage.group(1)
    await deal([player], "2S 9H 3D 2C 2H 4D")
    stage.telegram.go_down()
    for _ in range(3):
        await stage.wait(1)
        player.tap("action-hit")
    stage.telegram.down = False
    await stage.wait(6)
    assert stage.stored.moves() == ["hit"]


async def test_a_card_whose_toast_was_lost_needs_the_redrawn_table(stage):
    (player,) = stage.group(1)
    await deal([player], "2S 9H 3D 2C 2H 4D")
    hit = button(player.table, "action-hit")
    player.tap("action-hit").at -= 60
    await stage.wait(1)
    assert await player.press_data(hit) == text("refusal-stale-with-hand", hand=7)
    assert await player.press_data(hit) == text("toast-drew", card="2♥", total=9)


async def test_a_double_tap_draws_one_card(stage, player):
    await player.deal("2S 9H 3D 2C 2H 2D")
    taps = [player.tap("action-hit"), player.tap("action-hit")]
    await stage.settle()
    assert faces("2S 3D 2C — 7") in player.sees
    # The redraw landed between the taps.
    taps.append(player.tap("action-hit"))
    await stage.wait(0.5)
    assert faces("2S 3D 2C — 7") in player.sees
    assert all(tap.toast for tap in taps)
    await player.press("action-hit")
    assert faces("2S 3D 2C 2H — 9") in player.sees


async def test_stale_altered_and_foreign_buttons_change_nothing(stage, player):
    await player.send("/bet 100")
    deal = button(player.table, "button-deal")
    await player.deal("2S 9H 3D 2C 2H")
    hit = button(player.table, "action-hit")
    other = stage.person(2)
    await other.deal("2S 9H 3D 2C")
    await stage.wait(10)
    shown = player.sees
    keyboard = buttons(player.table)
    shown_to_other = other.sees
    for data in (
        deal,
        hit.replace("hit", "double"),
        hit[:-1],
        "",
        "ё" * 30,
        button(other.table, "action-hit"),
    ):
        assert await player.press_data(data)
    assert player.sees == shown
    assert buttons(player.table) == keyboard
    assert other.sees == shown_to_other
