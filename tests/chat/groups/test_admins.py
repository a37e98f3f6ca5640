"""Who counts as a group's admin, and who may not play there."""

import pytest

from tests.support.telegram import BAD_GATEWAY


def stored_settings(stage):
    return stage.sql("SELECT settings FROM chats")


async def test_only_admins_change_a_groups_settings_and_rights_are_checked_at_each_press(stage):
    admin, member = stage.group(2)
    await member.send("/play")
    menu = await member.send("/settings")
    assert "только администраторы" in await member.press("Вегас", menu)
    assert await admin.press("Вегас", menu) == "Сохранено."
    assert "Лас-Вегаса" in member.sees
    admin.chat.admins.clear()
    assert "только администраторы" in await admin.press("Классика", menu)
    assert "Лас-Вегаса" in member.sees


@pytest.mark.parametrize("admin_number", [1, 3])
async def test_an_admin_bars_a_player_and_lets_them_back(stage, admin_number):
    await stage.restart(betting_seconds=600)
    _, troll, _ = people = stage.group()
    admin = people[admin_number - 1]
    admin.chat.admins.add(admin_number)
    insult = troll.type("/bet 100")
    await stage.wait(4)
    stage.group_pause = 10
    assert "только администраторы" in await troll.ask("/kick@demo_blackjack_bot", reply_to=insult)
    assert "в ответ на сообщение" in await admin.ask("/kick@demo_blackjack_bot")
    assert troll.wallet == 900
    assert "больше не играет" in await admin.ask("/kick@demo_blackjack_bot", reply_to=insult)
    await stage.restart(betting_seconds=600)
    assert "закрыли вам игру" in await troll.press("+10")
    assert "закрыли вам игру" in await troll.ask("/bet 10")
    assert troll.wallet == 1000
    await troll.private.win()
    await admin.send("/unkick@demo_blackjack_bot", reply_to=insult)
    await troll.press("+10")
    assert troll.wallet == 1090


async def test_a_muted_member_cannot_bet_until_the_time_is_up(stage):
    (player,) = stage.group(1)
    await player.send("/play")
    until = int(stage.clock.time) + 60
    stage.telegram.set_member(player, "restricted", can_send_messages=False, until_date=until)
    assert "не можете здесь писать" in await player.press("+10")
    await stage.wait(60)
    await player.press("+10")
    assert player.wallet == 990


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
