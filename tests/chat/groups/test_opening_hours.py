"""A group's admins decide when it plays: open or closed, playing hours, or tournaments only."""

import pytest

from bot.views.parsing.button_data import menu_data
from tests.support.keyboards import button, has_button
from tests.support.screens import change_setting, is_on
from tests.support.stage import deal, is_table, moment
from tests.support.texts import says
from tests.support.tournaments import start


async def choose(admin, *settings):
    screen = await admin.send("/settings")
    for name, value in settings:
        await admin.press_data(menu_data("settings", name, value), screen)
    return screen


def tables(person):
    return [message for message in person.from_bot if is_table(message)]


async def test_closed_stays_closed_with_one_answer_in_ten_minutes(stage):
    admin, first, second = stage.group()
    await first.send("/bet 100")
    await admin.press("setting-close", await admin.send("/settings"))
    assert first.wallet == 1000
    await stage.restart()

    assert says(await first.send("/play"), "refusal-closed-by-admins")
    assert has_button(first.from_bot[-1], "button-play-in-private")
    for command in ("/play", "/bet 100", "/bet", "/tournament", "/play вегас"):
        assert await second.send(command) is None
    await stage.jump_to(stage.clock.time + 600)
    assert says(await second.send("/tournament"), "refusal-closed-by-admins")
    assert tables(admin) == []
    assert stage.stored.transfers(player_id=second.user.id, kind="stake") == []

    await admin.press("setting-open", await admin.send("/settings"))
    await second.send("/bet 100")
    assert second.wallet == 900


async def test_a_close_in_mid_round_lets_the_round_finish_and_drops_the_queue(stage):
    admin, queued = stage.group(2)
    await deal([admin], "2S 9H 9D KC 9C")
    await queued.send("/bet 500")
    await admin.press("setting-close", await admin.send("/settings"))
    await admin.press("action-double")
    assert admin.wallet == 1200
    assert queued.wallet == 1000
    assert stage.stored.table().closed
    assert tables(admin) == []


@pytest.mark.parametrize(
    ("zone", "when", "is_open"),
    [
        ("Europe/Moscow", "2027-03-10 21:59", False),
        ("Europe/Moscow", "2027-03-10 22:00", True),
        ("Europe/Moscow", "2027-03-11 02:58", True),
        ("Europe/Moscow", "2027-03-11 03:00", False),
        # That night the clocks go from 2:00 to 3:00, and in autumn back again.
        ("Europe/Berlin", "2027-03-28 01:58", True),
        ("Europe/Berlin", "2027-03-28 03:00", False),
        ("Europe/Berlin", "2027-10-31 02:58", True),
    ],
)
async def test_playing_hours_cross_midnight_and_follow_the_clocks(stage, zone, when, is_open):
    await stage.restart(timezone=zone)
    admin, member = stage.group(2)
    await choose(admin, ("opens", 22), ("closes", 3))
    await stage.jump_to(moment(when, zone))
    answer = await member.send("/bet 100")
    assert member.wallet == (900 if is_open else 1000)
    assert is_open or says(answer, "refusal-after-hours", time="22:00", zone=zone)


async def test_bets_that_wait_when_the_hours_end_come_back(stage):
    admin, member = stage.group(2)
    await choose(admin, ("opens", 9), ("closes", 10))
    await stage.jump_to(moment("2027-03-10 09:59:45"))
    await member.send("/bet 100")
    await stage.wait(30)
    assert member.wallet == 1000
    assert stage.stored.rounds() == []
    assert says(member.from_bot[-1], "refusal-after-hours", time="9:00")


async def test_tournaments_only_has_a_contest_and_no_table(stage):
    admin, member = stage.group(2)
    await choose(admin, ("tournaments_only", "on"))
    assert says(await member.send("/bet 100"), "refusal-tournaments-only")
    await start(member)
    assert member.wallet == 1000
    assert len(stage.stored.tournaments()) == 1


async def test_an_inline_table_closes_with_its_group(stage):
    admin, member = stage.group(2)
    settings = await choose(admin, ("hints", "off"))
    search = stage.world.search(member.user, "")
    await stage.wait(1)
    inline = stage.world.send_result(member.user, member.chat, search.results[0])
    await member.press("button-start-playing", inline)
    await member.press("+100", inline)
    await admin.press_data(menu_data("settings", "close", "on"), settings)
    assert member.wallet == 1000
    assert says(await member.press("button-start-playing", inline), "refusal-closed-by-admins")

    await admin.press("setting-open", settings)
    await member.press("button-start-playing", inline)
    await member.press("+100", inline)
    assert member.wallet == 900


async def test_the_choices_move_with_a_group_that_becomes_a_supergroup(stage):
    (admin,) = stage.group(1, kind="group")
    await choose(admin, ("opens", 18), ("pinned", "on"), ("close", "on"))
    moved = admin.in_chat(stage.telegram.upgrade(admin.chat, -100500))
    assert says(await moved.send("/play"), "refusal-closed-by-admins")
    assert stage.stored.chat_settings()[-100500]["opens"] == 18
    assert stage.stored.chat_settings()[-100500]["pinned"]


async def test_a_members_settings_in_a_closed_group_share_the_one_answer(stage):
    admin, first, second = stage.group()
    await change_setting(admin, "setting-close")
    assert has_button(await first.send("/settings"), "button-play-in-private")
    assert await second.send("/settings") is None
    assert await second.send("/play") is None
    assert has_button(await admin.send("/settings"), "setting-open")


async def test_an_idle_table_says_when_it_opens_once_it_is_pressed_after_hours(stage):
    admin, member = stage.group(2)
    await choose(admin, ("opens", 9), ("closes", 10))
    table = await member.send("/play")
    chip = button(table, "+10")
    await stage.jump_to(moment("2027-03-10 10:30"))
    assert says(await member.press_data(chip, table), "refusal-after-hours")
    assert says(table, "refusal-after-hours", time="9:00")

    await stage.jump_to(moment("2027-03-11 09:00"))
    await member.press("button-start-playing", table)
    await member.press("+10")
    assert member.wallet == 990


async def test_hours_are_chosen_by_buttons_and_shown_with_their_zone(stage):
    (admin,) = stage.group(1)
    screen = await change_setting(admin, "setting-opens", "19:00", "setting-closes", "22:00")
    assert "Europe/Moscow" in screen.text
    assert has_button(screen, "setting-opens", value="19:00")
    assert not is_on(screen, "setting-always")
    assert stage.stored.chat_settings() == {admin.chat.id: {"opens": 19, "closes": 22}}
    await admin.press("setting-always", screen)
    assert stage.stored.chat_settings() == {admin.chat.id: {}}


async def test_the_greeting_leads_an_admin_to_the_settings_and_stays(stage):
    (admin,) = stage.group(1)
    stage.world.add_bot(admin.user, admin.chat)
    await stage.wait(5)
    (greeting,) = admin.from_bot
    await admin.press("button-settings", greeting)
    await admin.press("setting-close", admin.from_bot[-1])
    assert stage.stored.chat_settings()[admin.chat.id]["closed"]
    assert says(await admin.press("button-start-playing", greeting), "refusal-closed-by-admins")
    assert says(greeting, "greeting")
