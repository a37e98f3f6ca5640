"""When play stops, a group's table becomes a summary of the evening, which stays."""

import pytest

from tests.chat.groups.test_footprint import play_a_round
from tests.chat.groups.test_inline_table import bet_and_deal, inline_table
from tests.support.keyboards import button, is_table
from tests.support.screens import change_setting, forget
from tests.support.stage import deal
from tests.support.telegram import KICKED
from tests.support.texts import faces, says
from tests.support.tournaments import LOSS, WIN


async def fall_idle(stage):
    await stage.jump_to(stage.clock.time + 125)
    await stage.wait(25)


async def summed_up(stage, **group):
    """A player, and the summary of their one round."""
    (player,) = stage.group(1, **group)
    await play_a_round([player])
    await fall_idle(stage)
    (summary,) = player.from_bot
    assert says(summary, "evening-title", rounds=1)
    return player, summary


async def test_an_evening_leaves_a_summary_that_stays(stage):
    first, second = people = stage.group(2)
    await play_a_round(people, "KS KH 9H QD 5D 9C")
    await fall_idle(stage)
    (summary,) = first.from_bot
    assert says(summary, "evening-title", rounds=1)
    assert f"{first.user.name} · +100 · 🎯 100%" in summary.text
    assert f"{second.user.name} · −100 · 🎯 0%" in summary.text
    assert not says(summary, "dealer")
    assert says(summary, "evening-best", name=first.user.name, hand=faces("KS QD — 20"))

    await second.press("button-start-playing", summary)
    await play_a_round([second], LOSS)
    await fall_idle(stage)
    earlier, later = first.from_bot
    assert earlier is summary
    assert says(later, "evening-title", rounds=1)
    assert first.user.name not in later.text


@pytest.mark.parametrize("command", ["/play", "/bet 100"])
@pytest.mark.parametrize("between", ["a restart", "a removal", "a pin", "a kill in mid-post"])
async def test_a_summary_is_neither_deleted_nor_repeated_when_play_resumes(stage, command, between):
    player, summary = await summed_up(stage)
    if between == "a removal":
        stage.telegram.remove_bot(player.chat, KICKED)
        await stage.wait(1)
        player.chat.refusal = None
    elif between == "a pin":
        await change_setting(player, "setting-pinned")
    elif between == "a restart":
        await stage.restart()
    else:
        player.chat.write_refusal = "CHAT_RESTRICTED"
        await player.send(command)
        await stage.stop()
        player.chat.write_refusal = None
        await stage.start()
    await player.send(command)
    assert [message for message in player.from_bot if says(message, "evening-title")] == [summary]
    assert player.table.id > summary.id


async def test_a_summary_is_not_posted_again_in_the_supergroup(stage):
    player, _ = await summed_up(stage, kind="group")
    moved = player.in_chat(stage.telegram.upgrade(player.chat, -100500))
    await stage.wait(5)
    await stage.restart()
    assert moved.from_bot == []
    assert is_table(await moved.send("/play"))


async def test_a_summary_that_an_admin_deleted_stays_deleted(stage):
    admin, summary = await summed_up(stage)
    stage.world.delete(summary)
    await change_setting(admin, "setting-close")
    await stage.restart()
    await stage.wait(5)
    assert not any(says(message, "evening-title") for message in admin.from_bot)


async def test_closing_a_table_that_was_never_shown_posts_nothing(stage):
    (admin,) = stage.group(1)
    await admin.send("/seed")
    await change_setting(admin, "setting-close")
    assert len(admin.from_bot) == 2


async def test_the_summary_comes_after_a_restart_without_the_name_of_one_who_was_forgotten(stage):
    stayer, leaver = people = stage.group(2)
    await play_a_round(people, "KS KH 9H QD 5D 9C")
    table = stayer.table
    await forget(leaver)
    await stage.restart()
    await fall_idle(stage)
    assert says(table, "evening-title", rounds=1)
    assert stayer.user.name in table.text
    assert leaver.user.name not in table.text


async def test_a_chat_that_removed_the_bot_gets_no_summary(stage):
    (player,) = people = stage.group(1)
    await play_a_round(people)
    stage.telegram.remove_bot(player.chat, KICKED)
    writes = stage.telegram.writes(player.chat)
    await fall_idle(stage)
    assert stage.telegram.writes(player.chat) == writes
    assert stage.stored.table().due is None


async def test_an_inline_table_is_summed_up_and_opens_again_in_its_own_message(stage):
    (guest,) = guests = await inline_table(stage, 1, "spanish")
    await bet_and_deal(guests, "KS 9H QD 9C")
    await guest.press("action-stand")
    await fall_idle(stage)
    assert says(guest.sees, "evening-title", rounds=1)
    await guest.press("button-start-playing")
    await guest.press("+100")
    assert says(guest.sees, "game-spanish")
    assert guest.wallet == 1000


@pytest.mark.parametrize("setting", ["setting-close", "setting-only_topic"])
async def test_a_table_that_closes_on_a_round_shows_its_result(stage, setting):
    admin, member = stage.group(2, forum=True, topic=5)
    await deal([member], WIN)
    table = member.table
    await change_setting(admin.in_chat(admin.chat, 6), setting)
    await stage.wait(35)
    assert member.wallet == 1100
    assert f"✅ {member.user.name}" in table.text
    assert says(table, "evening-title", rounds=1)
    assert not is_table(table)


async def test_a_phone_that_still_shows_the_old_buttons_cannot_delete_the_summary(stage):
    (player,) = stage.group(1)
    await play_a_round([player])
    summary = player.table
    chip = button(player.table, "+10")
    await fall_idle(stage)
    await player.send("/play")
    assert says(await player.press_data(chip, summary), "refusal-stale")
    assert player.from_bot == [summary, player.table]
