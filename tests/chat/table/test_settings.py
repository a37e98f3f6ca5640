"""/settings: the game, limits, timers and house rules, and when a change takes effect."""

import pytest

from bot.engine.table.state import Verb
from bot.views.parsing import button_data
from bot.views.parsing.button_data import menu_data
from tests.support.stage import buttons, deal, is_table


def stored_settings(stage):
    return stage.sql("SELECT settings FROM chats")


async def test_limits_stay_within_the_operators(stage, player):
    await stage.restart(min_bet=20, max_bet=300)
    menu = await player.send("/settings")
    await player.press("до 300", menu)
    assert list(buttons(menu)) == ["20", "25", "50", "100", "250", "✓ 300", "‹ Назад"]
    await player.press("100", menu)
    assert "от 20 до 100" in await player.ask("/bet 101")
    await stage.restart(min_bet=20, max_bet=50)
    assert "от 20 до 50" in await player.ask("/bet 51")


async def test_changes_wait_for_bets_already_placed(stage):
    admin, member = stage.group(2)
    stage.group_pause = 4
    menu = await admin.send("/settings")
    stage.stack("KS 9H 6D")
    await member.send("/bet 10")
    admin.tap("Сдаваться нельзя", menu)
    admin.tap("Испанский", menu)
    await stage.wait(1)
    await member.press("Раздать")
    assert "Классический" in member.sees
    await member.press("Сдаться")
    assert member.wallet == 995

    await stage.wait(20)
    await deal([member], "KS 9H 6D 9C")
    assert "Испанский" in member.sees
    assert "Сдаться" not in member.labels


async def test_house_rules_reach_the_table_and_the_rules(player):
    menu = await player.send("/settings")
    for word in ("только на 9–11", "Без повторного", "с проверкой"):
        await player.press(word, menu)
    rules = await player.ask("/rules")
    assert all(
        text in rules for text in ("9, 10 или 11", "до 2 рук", "сразу проверяет", "только повысить")
    )
    await player.deal("8S 9H 8D KC 8C")
    assert "Удвоить" not in player.labels
    assert "9♥ ▪" in player.sees
    await player.press("Разделить")
    assert "Разделить" not in player.labels


async def test_timers(stage):
    (admin,) = stage.group(1)
    menu = await admin.send("/settings")
    await admin.press("На ставки", menu)
    await admin.press("10", menu)
    stage.stack("KS 9H 6D")
    await admin.send("/bet 10")
    await stage.wait(6)
    assert "Хватит" in admin.labels


async def test_anyone_picks_the_game_unless_there_are_bets_or_a_lock(stage):
    admin, member = stage.group(2)
    await member.send("/play spanish")
    await member.press("+10")
    assert "Ставки уже сделаны" in await admin.ask("/play vegas")
    await member.send("/leave")
    await stage.wait(15)
    await admin.press("только админы", await admin.send("/settings"))
    await stage.wait(15)
    assert "выбирают администраторы" in await member.ask("/play vegas")
    assert "Испанский" in member.sees


async def test_closing_stands_the_hands_and_settles(stage):
    admin, member = stage.group(2)
    await deal([member], "KS 9H QD 9C")
    table = member.table
    await admin.press("Закрыть стол", await admin.send("/settings"))
    assert ("Стол закрыт" in table.text, is_table(table), member.wallet) == (True, False, 1100)
    assert is_table(await member.send("/play"))


async def test_the_bot_can_be_kept_to_one_topic(stage):
    admin, member = stage.group(2, forum=True, topic=5)
    elsewhere = member.in_chat(member.chat, 6)
    await elsewhere.send("/bet 100")
    await admin.press("одной теме", await admin.send("/settings"))
    assert member.wallet == 1000
    assert await elsewhere.send("/play") is None
    assert await member.send("/play")

    admin = admin.in_chat(admin.chat, 6)
    await stage.wait(15)
    await admin.press("одной теме", await admin.send("/settings"))
    assert await elsewhere.send("/play")


async def test_admins_can_turn_hints_off_from_the_next_round(stage):
    (admin,) = stage.group(1)
    await deal([admin], "KS 9H QD 9C")
    await admin.press("Подсказки", await admin.send("/settings"))
    assert "Лучший ход" in await admin.press("Подсказка")
    await admin.press("Хватит")
    await deal([admin], "KS 9H QD 9C")
    table_id, press = button_data.parse(buttons(admin.table)["Ещё"])
    hint = button_data.table_data(table_id, press.revision, Verb.HINT)
    assert "💡 Подсказка" not in admin.labels
    assert "выключены" in await admin.press_data(hint)


@pytest.mark.parametrize("setting", ["min_bet:11", "max_bet:4999", "turn_seconds:1"])
async def test_a_settings_button_takes_only_the_values_that_it_offers(stage, player, setting):
    menu = await player.send("/settings")
    await player.press_data(menu_data("settings", setting), menu)
    assert stored_settings(stage) == [("{}",)]


async def test_a_chats_minimum_never_undercuts_the_operators(stage, player):
    menu = await player.send("/settings")
    await player.press("Ставка от", menu)
    await player.press("25", menu)
    await stage.restart(min_bet=100)
    assert "от 100 до" in await player.ask("/bet 25")


async def test_settings_answer_in_five_seconds_with_a_bet_down(stage):
    admin, member = stage.group(2)
    menu = await admin.send("/settings")
    await admin.press("На ставки", menu)
    await admin.press("60 мин", menu)
    await member.send("/bet 10")
    stage.group_pause = 5
    for number in range(9):
        member.tap("+10")
        await admin.press("Сдаваться нельзя", menu)
        assert ("✅ Сдаваться нельзя" in buttons(menu)) == (number % 2 == 0)
    assert (member.wallet, "Раздать" in member.labels) == (900, True)


async def test_a_lock_keeps_the_game_that_the_admin_saw(stage):
    admin, member = stage.group(2)
    menu = await admin.send("/settings")
    await member.send("/play vegas")
    await admin.press("только админы", menu)
    await stage.wait(5)
    assert ("Классический" in member.sees, "Классический" in menu.text) == (True, True)
