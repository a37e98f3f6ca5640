"""Who counts as a group's admin, and who may not play there."""

import pytest

from tests.support.screens import change_setting
from tests.support.telegram import BAD_GATEWAY
from tests.support.texts import says, text, value_in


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


@pytest.mark.parametrize(
    "order",
    [
        ("setting-closes", "2:00", "setting-opens", "18:00"),
        ("setting-opens", "18:00", "setting-closes", "2:00"),
    ],
)
async def test_nothing_changes_until_both_hours_are_chosen(stage, order):
    await stage.restart(betting_seconds=600)
    admin, member = stage.group(2)
    await member.send("/bet 100")
    screen = await change_setting(admin, order[0])
    assert await admin.press(order[1], screen) == text("toast-other-hour")
    assert says(screen, "settings-other-hour")
    assert member.wallet == 900
    for key in order[2:]:
        await admin.press(key, screen)
    assert stage.stored.chat_settings() == {admin.chat.id: {"opens": 18, "closes": 2}}
    assert member.wallet == 1000


async def test_opening_the_table_outside_its_hours_says_when_it_opens(stage):
    (admin,) = stage.group(1)
    await change_setting(admin, "setting-always")
    screen = await change_setting(admin, "setting-close")
    assert says(await admin.press("setting-open", screen), "refusal-after-hours", time="18:00")
    assert says(screen, "refusal-after-hours", time="18:00")
    assert "closed" not in stage.stored.chat_settings()[admin.chat.id]


async def test_two_taps_on_a_name_bar_one_person_once(stage):
    admin, *others = stage.group(3)
    for person in others:
        await person.send("/balance")
    screen = await change_setting(admin, "button-section-people")
    spot = admin.spot("ИгрокВ", screen)
    assert await admin.press("ИгрокВ", screen) == text("toast-barred", name="ИгрокВ")
    admin.tap_at(spot, screen)
    await stage.wait(6)
    assert [row.user_id for row in stage.stored.rows("restraints")] == [2]

    await admin.press("button-section-barred", screen)
    assert await admin.press("ИгрокВ", screen) == text("toast-unbarred", name="ИгрокВ")
    assert stage.stored.rows("restraints") == []


async def test_an_admin_cannot_bar_themselves(stage):
    (admin,) = stage.group(1)
    screen = await change_setting(admin, "button-section-people")
    assert await admin.press("ИгрокБ", screen) == text("toast-not-yourself")
    answer = await admin.ask("/kick@demo_blackjack_bot", reply_to=admin.type("привет"))
    assert says(answer, "toast-not-yourself")
    assert stage.stored.rows("restraints") == []


async def test_a_members_refused_press_is_one_line(stage):
    admin, member = stage.group(2)
    for opener in (admin, member):
        screen = await opener.send("/settings")
        assert await member.press("game-short-vegas", screen) == text("admins-only")
    assert stage.stored.chat_settings() == {}


async def test_an_anonymous_admins_wrong_code_is_refused(stage):
    _, hidden = stage.group(2)
    hidden.chat.anonymous_admins.add(hidden.user.id)
    screen = await hidden.send("/settings")
    command = value_in(
        await hidden.press("game-short-vegas", screen), "admins-anonymous", "command"
    )
    answer = await hidden.send(f"{command}0")
    assert says(answer, "admins-code-wrong")
    assert not says(answer, "admins-vouched")
    assert says(await hidden.press("game-short-vegas", answer), "admins-anonymous")
    assert stage.stored.chat_settings() == {}
