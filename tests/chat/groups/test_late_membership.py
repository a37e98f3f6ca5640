"""A webhook's retries bring joins, mutes, departures and migrations in any order."""

import pytest

from bot.demo.world import BOT
from tests.support.stage import deal
from tests.support.texts import says
from tests.support.tournaments import WIN

MUTED = {"status": "restricted", "can_send_messages": False}


async def deliver_backwards(stage):
    """What has been queued since the bot last ran arrives with the newest first."""
    updates = list(stage.world.updates)
    for update in updates:
        stage.world.drop(update)
    for update in reversed(updates):
        stage.telegram.repeat(update)
        await stage.wait(1)


@pytest.mark.parametrize(
    ("older", "newer", "toast"),
    [
        (MUTED, {"status": "member"}, "toast-bet"),
        ({"status": "left"}, {"status": "member"}, "toast-bet"),
        ({"status": "member"}, MUTED, "refusal-muted"),
        ({"status": "member"}, {"status": "kicked"}, "refusal-left"),
    ],
)
async def test_the_newest_word_about_a_member_holds(stage, older, newer, toast):
    admin, member = stage.group(2)
    await admin.send("/play")
    stage.telegram.set_member(member, **older)
    stage.telegram.set_member(member, **newer)
    await deliver_backwards(stage)
    assert says(await member.press("+10"), toast)
    assert member.wallet == (990 if toast == "toast-bet" else 1000)


async def test_a_late_word_of_the_bots_removal_does_not_end_a_round(stage):
    (player,) = people = stage.group(1)
    await deal(people, WIN)
    stage.telegram.remove_bot(player.chat, None)
    stage.world.join(player.user, player.chat)
    await deliver_backwards(stage)
    assert stage.stored.table().record


async def test_a_mute_that_comes_after_the_migration_holds_in_the_supergroup(stage):
    admin, member = stage.group(2, kind="group")
    await admin.send("/play")
    stage.telegram.set_member(member, **MUTED)
    member = member.in_chat(stage.telegram.upgrade(admin.chat, -100500))
    await deliver_backwards(stage)
    assert says(await member.press("+10"), "refusal-muted")
    assert member.from_bot == [member.table]


async def test_someone_who_is_added_together_with_the_bot_may_play_again(stage):
    admin, member = stage.group(2)
    await admin.send("/play")
    stage.telegram.set_member(member, "left")
    stage.telegram.service_message(admin.chat, new_chat_members=[BOT, member.user.to_json()])
    await member.press("+10")
    assert member.wallet == 990
