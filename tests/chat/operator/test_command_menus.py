"""Telegram's lists of commands, as a start publishes them."""

from bot.views.catalog import LANGUAGES
from handlers.commands.declaration import listed
from tests.support.telegram import BAD_GATEWAY, KICKED, ApiError, flood_wait
from tests.support.texts import text


async def test_a_flood_wait_only_delays_the_menus_and_the_description(stopped_stage):
    stage = stopped_stage
    for method in ("setMyCommands", "getMyDescription", "setMyShortDescription"):
        stage.telegram.fail(method, flood_wait(10), times=2)
    await stage.start()
    assert stage.world.menus == {}
    await stage.wait(60)
    assert len(stage.world.menus) == 3 * (len(LANGUAGES) + 1)
    assert len(stage.world.descriptions) == 2 * (len(LANGUAGES) + 1)


async def test_a_groups_old_list_is_replaced_once(stopped_stage):
    stage, menus = stopped_stage, stopped_stage.world.menus
    await stage.start()
    await stage.stop()
    stage.sql("""INSERT INTO chats VALUES (-1, '{"language": "en"}'), (-2, '{}'), (-3, 'torn')""")
    stage.sql("""INSERT INTO chats VALUES (-4, '{"language": "en"}')""")
    faults = {-1: BAD_GATEWAY, -4: ApiError(*KICKED)}
    asked = []

    def fault(method, call):
        if chat := method == "setMyCommands" and call.get("scope", {}).get("chat_id"):
            asked.append(chat)
            return faults.get(chat)
        return None

    stage.telegram.choose_fault = fault
    await stage.start()
    assert set(asked) == {-1, -4}
    del faults[-1], asked[:]
    for _ in range(2):
        await stage.restart()
    assert asked == [-1, -1]
    for scope, audience in (("chat", "members"), ("chat_administrators", "admins")):
        assert menus[scope, -1, None] == [
            {"command": name, "description": text(f"command-{name}", "en")}
            for name in listed(audience)
        ]
