"""/settings: the game, limits, timers and house rules, and when a change takes effect."""

import pytest

from bot.engine.table.state import Verb
from bot.views.parsing import button_data
from bot.views.parsing.button_data import menu_data
from tests.support.keyboards import button, buttons, is_table
from tests.support.screens import change_setting, is_on, settings_with
from tests.support.stage import deal
from tests.support.texts import faces, says, text


async def test_limits_stay_within_the_operators(stage, player):
    await stage.restart(min_bet=20, max_bet=300)
    menu = await settings_with(player, "setting-max_bet")
    await player.press("setting-max_bet", menu, value=300)
    assert list(buttons(menu)) == ["20", "25", "50", "100", "250", "✓ 300", text("button-back")]
    await player.press("100", menu)
    assert says(await player.ask("/bet 101"), "bet-usage", min=20, max=100)
    await stage.restart(min_bet=20, max_bet=50)
    assert says(await player.ask("/bet 51"), "bet-usage", min=20, max=50)


async def test_changes_wait_for_bets_already_placed(stage):
    admin, member = stage.group(2)
    stage.group_pause = 4
    menu = await settings_with(admin, "setting-no-surrender")
    stage.stack("KS 9H 6D")
    await member.send("/bet 10")
    admin.tap("setting-no-surrender", menu)
    stage.world.press(admin.user, menu, menu_data("settings", "game", "spanish"))
    await stage.wait(1)
    await member.press("button-deal")
    assert says(member.sees, "game-classic")
    await member.press("action-surrender")
    assert member.wallet == 995

    await stage.wait(20)
    await deal([member], "KS 9H 6D 9C")
    assert says(member.sees, "game-spanish")
    assert not member.offered("action-surrender")


async def test_house_rules_reach_the_table_and_the_rules(player):
    await change_setting(player, "setting-double-9-to-11", "setting-no-resplit", "setting-peek")
    rules = await player.send("/rules")
    await player.press("button-details", rules)
    assert says(rules, "rules-double-9_to_11")
    assert says(rules, "rules-split", hands=2)
    assert says(rules, "rules-peek")
    assert says(rules, "rules-edge-house")
    await player.deal("8S 9H 8D KC 8C")
    assert not player.offered("action-double")
    assert faces("9H ▪") in player.sees
    await player.press("action-split")
    assert not player.offered("action-split")


async def test_timers(stage):
    (admin,) = stage.group(1)
    await change_setting(admin, "setting-betting_seconds", text("seconds", count=10))
    stage.stack("KS 9H 6D")
    await admin.send("/bet 10")
    await stage.wait(6)
    assert admin.offered("action-stand")


async def test_anyone_picks_the_game_unless_there_are_bets_or_a_lock(stage):
    admin, member = stage.group(2)
    await member.send("/play spanish")
    await member.press("+10")
    assert says(await admin.ask("/play vegas"), "refusal-bets-placed")
    await member.send("/leave")
    await stage.wait(15)
    await change_setting(admin, "setting-game_locked")
    await stage.wait(15)
    assert says(await member.ask("/play vegas"), "refusal-game-locked")
    assert says(member.sees, "game-spanish")


async def test_a_round_that_is_abandoned_at_a_closed_table_is_settled(stage):
    admin, member = stage.group(2)
    await deal([member], "KS 9H QD 9C")
    table = member.table
    await change_setting(admin, "setting-close")
    await stage.wait(30)
    assert says(table, "refusal-closed-by-admins")
    assert not is_table(table)
    assert member.wallet == 1100


async def test_the_bot_can_be_kept_to_one_topic(stage):
    admin, member = stage.group(2, forum=True, topic=5)
    elsewhere = member.in_chat(member.chat, 6)
    await elsewhere.send("/bet 100")
    await change_setting(admin, "setting-only_topic")
    assert member.wallet == 1000
    assert await elsewhere.send("/play") is None
    assert await member.send("/play")

    admin = admin.in_chat(admin.chat, 6)
    await stage.wait(15)
    await change_setting(admin, "setting-only_topic")
    assert await elsewhere.send("/play")


async def test_admins_can_turn_hints_off_from_the_next_round(stage):
    (admin,) = stage.group(1)
    await deal([admin], "KS 9H QD 9C")
    await change_setting(admin, "setting-hints")
    assert says(await admin.press("button-hint"), "toast-hint-reason")
    await admin.press("action-stand")
    await deal([admin], "KS 9H QD 9C")
    table_id, press = button_data.parse(button(admin.table, "action-hit"))
    hint = button_data.table_data(table_id, press.revision, Verb.HINT, 0)
    assert not admin.offered("button-hint")
    assert says(await admin.press_data(hint), "refusal-hints-off")


@pytest.mark.parametrize("setting", ["min_bet:11", "max_bet:4999", "turn_seconds:1"])
async def test_a_settings_button_takes_only_the_values_that_it_offers(stage, player, setting):
    menu = await player.send("/settings")
    await player.press_data(menu_data("settings", setting), menu)
    assert stage.stored.chat_settings() == {player.chat.id: {}}


async def test_a_chats_minimum_never_undercuts_the_operators(stage, player):
    await change_setting(player, "setting-min_bet", "25")
    await stage.restart(min_bet=100)
    assert says(await player.ask("/bet 25"), "bet-usage", min=100)


async def test_settings_answer_in_five_seconds_with_a_bet_down(stage):
    admin, member = stage.group(2)
    await change_setting(admin, "setting-betting_seconds", text("minutes", count=60))
    menu = await settings_with(admin, "setting-no-surrender")
    await member.send("/bet 10")
    stage.group_pause = 5
    for number in range(9):
        member.tap("+10")
        await admin.press("setting-no-surrender", menu)
        assert is_on(menu, "setting-no-surrender") == (number % 2 == 0)
    assert member.wallet == 900
    assert member.offered("button-deal")


async def test_a_lock_keeps_the_game_that_the_admin_saw(stage):
    admin, member = stage.group(2)
    menu = await settings_with(admin, "setting-game_locked")
    await member.send("/play vegas")
    await admin.press("setting-game_locked", menu)
    await stage.wait(5)
    assert says(member.sees, "game-classic")
    assert stage.stored.chat_settings() == {admin.chat.id: {"game_locked": True}}
