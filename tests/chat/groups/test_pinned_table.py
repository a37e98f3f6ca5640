"""A table that stays in one message, which the bot pins if it may."""

import pytest

from tests.chat.groups.test_footprint import play_a_round
from tests.support.keyboards import is_table
from tests.support.screens import change_setting
from tests.support.stage import deal
from tests.support.telegram import BAD_GATEWAY, HANGING
from tests.support.texts import faces, says
from tests.support.tournaments import WIN


async def pinned_group(stage, people=2, **details):
    admin, *_ = members = stage.group(people, **details)
    admin.chat.bot_may_pin = True
    await change_setting(admin, "setting-pinned")
    return members


@pytest.mark.parametrize("may_pin", [True, False])
async def test_a_table_that_stays_is_one_message_pinned_if_it_may_be(stage, may_pin):
    admin, member = await pinned_group(stage)
    admin.chat.bot_may_pin = may_pin
    await member.send("/play")
    table = member.table
    for _ in range(3):
        for _ in range(10):
            admin.type("болтовня")
        await play_a_round([member])
    assert (await admin.send("/play")).reply_to is table
    await stage.wait(140)
    assert says(table, "evening-title", rounds=3)
    await member.press("button-start-playing", table)
    assert says(table, "evening-title", rounds=3)
    assert admin.chat.pinned == ([member.table.id] if may_pin else [])
    assert member.wallet == 1300


async def test_each_topic_of_a_forum_keeps_its_own_pinned_table(stage):
    admin, member = await pinned_group(stage, forum=True, topic=5)
    neighbour = admin.in_chat(admin.chat, 6)
    here = await member.send("/play")
    there = await neighbour.send("/play")
    await play_a_round([member])
    assert member.table is here
    assert (await neighbour.send("/play")).reply_to is there
    assert admin.chat.pinned == [here.id, there.id]


async def test_a_deleted_table_is_posted_and_pinned_again_with_its_round(stage):
    _, member = await pinned_group(stage)
    await deal([member], WIN)
    stage.world.delete(member.table)
    await member.send("/play")
    await stage.wait(10)
    assert faces("KS QD") in member.sees
    assert member.chat.pinned == [member.table.id]


async def test_a_pin_that_failed_is_tried_again_and_is_not_counted_as_talk(stage):
    _, member = await pinned_group(stage)
    stage.telegram.fail("pinChatMessage", BAD_GATEWAY)
    table = await member.send("/play")
    await stage.wait(5)
    assert member.chat.pinned == [table.id]
    assert [row.scrolled for row in stage.stored.rows("tables")] == [0]


async def test_a_bet_far_below_the_table_is_answered_with_the_way_there(stage):
    admin, member = await pinned_group(stage)
    table = await member.send("/play")
    assert await admin.send("/bet 10") is None
    for _ in range(10):
        admin.type("болтовня")
    member.type("/bet 100")
    await stage.wait(10)
    assert says(member.from_bot[-1], "toast-bet", bets=100)
    assert member.from_bot[-1].reply_to is table


async def test_answers_that_are_merged_still_point_to_the_table(stage):
    player, *others = await pinned_group(stage, 4)
    await deal([player], WIN)
    for person, command in zip(others, ("/balance", "/play", "/bonus"), strict=True):
        person.type(command)
    await stage.wait(15)
    (pointer,) = [message for message in player.from_bot if says(message, "refusal-table-stays")]
    assert pointer.reply_to is player.table
    assert others[2].user.name in pointer.text


async def test_a_table_that_follows_the_chat_again_loses_its_pin(stage):
    admin, member = await pinned_group(stage)
    await member.send("/play")
    await change_setting(admin, "setting-pinned")
    await stage.wait(5)
    assert admin.chat.pinned == []
    assert sum(map(is_table, admin.from_bot)) == 1


async def test_the_summary_of_a_table_that_no_longer_stays_loses_its_pin(stage):
    admin, member = await pinned_group(stage)
    await play_a_round([member])
    await stage.wait(140)
    await change_setting(admin, "setting-pinned")
    await stage.wait(10)
    assert admin.chat.pinned == []
    assert len([m for m in admin.from_bot if says(m, "evening-title", rounds=1)]) == 1


def pin_calls(stage):
    return [call for call in stage.telegram.calls if call.method == "pinChatMessage"]


async def test_a_table_too_old_to_delete_is_unpinned_when_it_is_replaced(stage):
    admin, member = await pinned_group(stage)
    old = await member.send("/play")
    await stage.jump_to(stage.clock.time + 49 * 3600)
    stage.telegram.fail("unpinChatMessage", BAD_GATEWAY, times=1000)
    await change_setting(admin, "setting-pinned")
    assert admin.chat.pinned == [old.id]
    stage.telegram.forget_planned_faults()
    await stage.restart()
    await stage.wait(10)
    assert old.id in admin.chat.messages
    assert admin.chat.pinned == []
    assert stage.stored.rows("pins") == []


@pytest.mark.parametrize("announced", [True, False])
async def test_a_refused_pin_is_told_once_and_made_when_the_bot_may(stage, announced):
    admin, member = await pinned_group(stage)
    admin.chat.bot_may_pin = False
    await member.send("/play")
    stage.world.delete(member.table)
    await member.send("/bet 10")
    await member.send("/leave")
    await stage.restart()
    await stage.wait(10)
    assert len([m for m in admin.from_bot if says(m, "pin-refused") and not m.keyboard]) == 1
    assert len(pin_calls(stage)) == 2
    if announced:
        stage.telegram.promote_bot(admin.chat)
        await stage.wait(2)
    else:
        admin.chat.bot_may_pin = True
        await stage.jump_to(stage.clock.time + 600)
        await member.send("/bet 10")
    assert admin.chat.pinned == [member.table.id]
    assert [(pin.due, pin.refused_at) for pin in stage.stored.rows("pins")] == [(None, None)]


async def test_a_pin_that_hangs_holds_up_no_table(stage):
    _, member = await pinned_group(stage)
    stage.telegram.fail("pinChatMessage", HANGING)
    await member.send("/play")
    await member.send("/bet 70")
    assert "70" in member.sees
