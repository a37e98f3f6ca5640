"""Checks whose loss no ordinary play would show."""

import pytest

from bot.views.parsing.button_data import menu_data
from tests.support.stage import deal
from tests.support.telegram import BAD_GATEWAY


def stored_settings(stage):
    return stage.sql("SELECT settings FROM chats")


async def test_nobody_is_an_admin_while_telegram_cannot_say(stage):
    _, member = stage.group(2)
    menu = await member.send("/settings")
    stage.telegram.fail("getChatAdministrators", BAD_GATEWAY)
    assert "Не удалось проверить" in await member.press("Вегас", menu)
    assert stored_settings(stage) == []


async def test_a_channel_is_not_an_anonymous_admin(stage):
    (player,) = stage.group(1)
    channel = {"id": -555, "type": "channel"}
    assert "только администраторы" in await player.ask("/language en", sender_chat=channel)
    assert stored_settings(stage) == []


async def test_an_admin_need_not_be_the_creator(stage):
    _, second = stage.group(2)
    second.chat.admins.add(second.user.id)
    await second.press("Вегас", await second.send("/settings"))
    assert stored_settings(stage) == [('{"game":"vegas"}',)]


async def test_forget_does_not_bring_the_next_rescue_closer(player):
    await player.lose("всё")
    await player.send("/rescue")
    await player.lose("всё")
    await player.press("Да, удалить", await player.send("/forget"))
    assert "Приходите через" in await player.ask("/rescue")
    assert player.wallet == 0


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


async def test_the_question_about_all_in_expires(stage):
    (player,) = stage.group(1)
    await player.send("/play")
    await player.press("Ва-банк")
    await stage.wait(15)
    assert "Нажмите ещё раз" in await player.press("Ва-банк")
    assert player.wallet == 1000


async def test_each_of_a_players_boxes_is_paid(stage):
    (player,) = stage.group(1)
    await deal([player], "AS AD 9H KS KD", bet="100 20")
    assert player.wallet == 1180
