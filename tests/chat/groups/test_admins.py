"""Who counts as a group's admin, and who may not play there."""

import pytest

from tests.support.screens import change_setting
from tests.support.telegram import BAD_GATEWAY
from tests.support.texts import says, text


async def test_only_admins_change_a_groups_settings_and_rights_are_checked_at_each_press(stage):
    admin, member = stage.group(2)
    await member.send("/play")
    menu = await member.send("/settings")
    assert says(await member.press("game-short-vegas", menu), "admins-only")
    assert await admin.press("game-short-vegas", menu) == text("toast-saved")
    assert says(member.sees, "game-vegas")
    admin.chat.admins.clear()
    assert says(await admin.press("game-short-classic", menu), "admins-only")
    assert says(member.sees, "game-vegas")


@pytest.mark.parametrize("admin_number", [1, 3])
async def test_an_admin_bars_a_player_and_lets_them_back(stage, admin_number):
    await stage.restart(betting_seconds=600)
    _, troll, _ = people = stage.group()
    admin = people[admin_number - 1]
    admin.chat.admins.add(admin_number)
    insult = troll.type("/bet 100")
    await stage.wait(4)
    stage.group_pause = 10
    assert says(await troll.ask("/kick@demo_blackjack_bot", reply_to=insult), "admins-only")
    assert says(await admin.ask("/kick@demo_blackjack_bot"), "kick-usage")
    assert troll.wallet == 900
    assert says(await admin.ask("/kick@demo_blackjack_bot", reply_to=insult), "kicked")
    await stage.restart(betting_seconds=600)
    assert says(await troll.press("+10"), "refusal-barred")
    assert says(await troll.ask("/bet 10"), "refusal-barred")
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
    assert says(await player.press("+10"), "refusal-muted")
    await stage.wait(60)
    await player.press("+10")
    assert player.wallet == 990


async def test_nobody_is_an_admin_while_telegram_cannot_say(stage):
    _, member = stage.group(2)
    menu = await member.send("/settings")
    stage.telegram.fail("getChatAdministrators", BAD_GATEWAY)
    assert says(await member.press("game-short-vegas", menu), "admins-unknown")
    assert stage.stored.chat_settings() == {}


async def test_a_channel_is_not_an_anonymous_admin(stage):
    (player,) = stage.group(1)
    channel = {"id": -555, "type": "channel"}
    assert says(await player.ask("/language en", sender_chat=channel), "admins-only")
    assert stage.stored.chat_settings() == {}


async def test_an_admin_need_not_be_the_creator(stage):
    _, second = stage.group(2)
    second.chat.admins.add(second.user.id)
    await change_setting(second, "game-short-vegas")
    assert stage.stored.chat_settings() == {second.chat.id: {"game": "vegas"}}
