"""Groups as the real server has them: anonymous admins, restricted chats and upgrades."""

import pytest

from bot.demo.errors import bad_request
from bot.engine.record import Manner
from bot.views.parsing.button_data import menu_data
from tests.support.stage import deal
from tests.support.texts import says, value_in


async def test_an_anonymous_admin_vouches_for_their_own_presses_alone(stage):
    _, hidden, member = stage.group(3)
    hidden.chat.anonymous_admins.add(hidden.user.id)
    screen = await hidden.send("/settings")

    async def pick_vegas(person):
        return await person.press_data(vegas, screen)

    vegas = menu_data("settings", "game", "vegas")
    await member.send(value_in(await pick_vegas(member), "admins-anonymous", "command"))
    command = value_in(await pick_vegas(hidden), "admins-anonymous", "command")
    assert says(await hidden.send(command), "admins-vouched")
    assert says(await pick_vegas(member), "admins-only")
    assert stage.stored.chat_settings() == {}

    await pick_vegas(hidden)
    assert stage.stored.chat_settings()[hidden.chat.id] == {"game": "vegas"}
    await stage.jump_to(stage.clock.time + 16 * 60)
    assert says(await pick_vegas(hidden), "admins-only")


@pytest.mark.parametrize("words", ["CHAT_RESTRICTED", "something that nobody has seen yet"])
async def test_a_table_that_is_refused_is_settled_and_unseen_hands_are_played_well(stage, words):
    (player,) = people = stage.group(1)
    await deal(people, "2S 9H 3D 9C 7C 9D")
    player.chat.write_refusal = words
    await player.press("action-hit")
    await stage.wait(110)
    assert stage.stored.moves() == ["hit", "hit"]
    assert stage.stored.table().last.record.moves[-1].manner is Manner.FORCED
    assert player.wallet == 1100


async def test_a_table_whose_message_cannot_be_edited_is_posted_anew(stage):
    (player,) = people = stage.group(1)
    await deal(people, "2S 9H 3D 9C 7C 9D")
    first = player.table
    stage.telegram.fail("editMessageText", bad_request("MESSAGE_AUTHOR_REQUIRED"), times=100)
    await player.press("action-hit")
    await stage.wait(35)
    assert player.table is not first
    assert stage.stored.table().record


@pytest.mark.parametrize("joins_first", [False, True])
async def test_an_upgraded_group_is_not_greeted_and_keeps_its_settings(stage, joins_first):
    (admin,) = stage.group(1, kind="group")
    await admin.send("/language en")
    old = await admin.send("/menu")
    moved = admin.in_chat(stage.telegram.upgrade(admin.chat, -100500, join_first=joins_first))
    await stage.wait(10)
    assert moved.from_bot == []

    await admin.press_data(menu_data("play", "vegas"), old)
    await stage.wait(10)
    assert stage.stored.chat_settings()[-100500]["language"] == "en"
