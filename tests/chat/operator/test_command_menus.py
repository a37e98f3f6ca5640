"""Telegram's lists of commands, as a start publishes them."""

from bot.views.catalog import LANGUAGES
from handlers.commands.declaration import listed
from tests.support.telegram import flood_wait
from tests.support.texts import text


async def test_a_flood_wait_only_delays_the_menus_and_the_description(stopped_stage):
    stage = stopped_stage
    for method in ("setMyCommands", "getMyDescription", "setMyShortDescription"):
        stage.telegram.fail(method, flood_wait(10), times=2)
    await stage.start_for_the_first_time()
    assert stage.world.menus == {}
    await stage.wait(60)
    assert len(stage.world.menus) == 3 * (len(LANGUAGES) + 1)
    assert len(stage.world.descriptions) == 2 * (len(LANGUAGES) + 1)


async def test_a_chats_old_list_is_replaced_once(stage):
    (admin,) = stage.group(1)
    await admin.send("/language en")
    await admin.private.send("/language en")
    stage.sql("INSERT INTO chats VALUES (-3, 'torn')")
    stage.sql("DELETE FROM facts WHERE name = 'menus'")
    stage.sql("UPDATE command_lists SET digest = 0")
    menus = stage.world.menus
    menus.clear()
    await stage.restart()
    for scope, chat_id, audience in (
        ("chat", admin.chat.id, "members"),
        ("chat_administrators", admin.chat.id, "admins"),
        ("chat", admin.user.id, "private"),
    ):
        assert menus[scope, chat_id, None] == [
            {"command": name, "description": text(f"command-{name}", "en")}
            for name in listed(audience)
        ]

    menus.clear()
    await stage.restart()
    assert [key for key in menus if key[1]] == []
