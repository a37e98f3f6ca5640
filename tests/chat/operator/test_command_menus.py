"""Telegram's lists of commands, as a start publishes them."""

import pytest

from bot.views.catalog import LANGUAGES
from handlers.commands.declaration import listed
from tests.support.telegram import BAD_GATEWAY, flood_wait
from tests.support.texts import says, text


async def test_a_flood_wait_only_delays_the_menus_and_the_description(stopped_stage):
    stage = stopped_stage
    for method in ("setMyCommands", "getMyDescription", "setMyShortDescription"):
        stage.telegram.fail(method, flood_wait(10), times=2)
    await stage.start_for_the_first_time()
    assert stage.world.menus == {}
    await stage.wait(60)
    assert len(stage.world.menus) == 3 * (len(LANGUAGES) + 1)
    assert len(stage.world.descriptions) == 2 * (len(LANGUAGES) + 1)


def calls(stage, since=0):
    return [call for call in stage.telegram.calls[since:] if call.method == "setMyCommands"]


def worded(audience, language, **details):
    names = listed(audience, **details)
    return [{"command": name, "description": text(f"command-{name}", language)} for name in names]


async def test_a_restart_sends_only_the_lists_that_changed(stage, tmp_path):
    (admin,) = stage.group(1)
    await admin.send("/language en")
    await admin.private.send("/language en")
    await stage.person(2).send("/language de")
    await stage.restart(admin_ids="2")
    await stage.wait(2)
    before = len(stage.telegram.calls)
    await stage.restart(admin_ids="2")
    await stage.wait(5)
    assert calls(stage, before) == []

    (tmp_path / "texts").mkdir()
    (tmp_path / "texts" / "en.ftl").write_text("command-bonus = Free coins\n")
    await stage.restart(admin_ids="2", texts_dir=tmp_path / "texts")
    await stage.wait(5)
    # Three shared lists, the group's two and the admin's own.
    assert len(calls(stage, before)) == 6
    assert all("Free coins" in str(call.parameters) for call in calls(stage, before))
    assert stage.stored.rows("command_list_checks") == []


async def test_a_former_operator_loses_the_operators_commands(stage, player):
    await stage.restart(admin_ids="1")
    assert stage.world.menu(player.user, player.chat) == worded("private", "ru", operator=True)
    await stage.restart()
    await stage.wait(2)
    assert stage.world.menu(player.user, player.chat) == worded("private", "ru")


@pytest.mark.parametrize("restart", [False, True])
async def test_a_long_flood_wait_does_not_hold_up_a_change_of_language(stage, player, restart):
    stage.telegram.fail("setMyCommands", flood_wait(490))
    assert says(await player.ask("/language de"), "language-title", "de")
    assert says(await player.ask("/language en"), "language-title", "en")
    assert stage.world.menu(player.user, player.chat) == worded("private", "ru")
    if restart:
        await stage.restart()
    else:
        before = len(calls(stage))
        await stage.jump_to(stage.clock.time + 480)
        assert len(calls(stage)) == before
    await stage.wait(15)
    assert stage.world.menu(player.user, player.chat) == worded("private", "en")


async def test_lists_that_failed_are_sent_again(stage, player):
    (admin,) = stage.group(1)
    stage.telegram.fail("setMyCommands", BAD_GATEWAY, times=3)
    player.type("/language de")
    await admin.send("/language en")
    await stage.wait(10)
    assert stage.world.menu(player.user, player.chat) == worded("private", "de")
    assert stage.world.menu(admin.user, admin.chat) == worded("admins", "en")


async def test_a_supergroup_keeps_its_groups_list(stage):
    (admin,) = stage.group(1, kind="group")
    await admin.send("/language en")
    supergroup = stage.telegram.upgrade(admin.chat, -200)
    await stage.wait(3)
    assert stage.world.menu(admin.user, supergroup) == worded("admins", "en")


@pytest.mark.parametrize(("client", "spoken"), [("it", "en"), ("kk", "ru"), ("de", "de")])
async def test_the_list_is_in_the_language_that_a_client_is_answered_in(stage, client, spoken):
    await stage.restart(default_language="auto")
    person = stage.person(5, language=client)
    assert says(await person.ask("/balance"), "balance-title", spoken)
    assert stage.world.menu(person.user, person.chat, client) == worded("private", spoken)
