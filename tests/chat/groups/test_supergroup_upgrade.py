"""A group that becomes a supergroup keeps its table, settings and ranking."""

import pytest

from tests.support.screens import change_setting
from tests.support.stage import deal
from tests.support.texts import faces, says


@pytest.mark.parametrize("announced", [True, False])
async def test_play_goes_on_when_the_group_becomes_a_supergroup(stage, announced):
    first, second = people = stage.group(2, kind="group")
    await change_setting(first, "setting-no-surrender")
    await deal([first], "AS 9H KS")
    await deal(people, "KS KD 9H QS 2D 9C")
    chat = stage.telegram.upgrade(first.chat, -100500, announce=announced)
    if not announced:
        await first.press("action-stand")
    await stage.wait(5)

    first = first.in_chat(chat)
    second = second.in_chat(chat)
    assert len(first.from_bot) == 1
    assert faces("KD 2D — 12") in first.sees
    await first.press("action-stand")
    await second.press("action-stand")
    assert first.wallet == 1250
    assert second.wallet == 900
    assert "+250" in await first.ask("/top выигрыш")
    assert says(await first.ask("/rules"), "setting-no-surrender")


async def test_a_command_that_outruns_the_migration_leaves_one_table(stage):
    (player,) = stage.group(1, kind="group")
    await deal([player], "KS 9H QD 9C")
    old = player.chat
    player = player.in_chat(stage.telegram.upgrade(old, -100500, announce=False))
    await player.send("/play")
    extra = player.table
    stage.telegram.service_message(player.chat, migrate_from_chat_id=old.id)
    await stage.wait(5)
    await player.press("action-stand", player.from_bot[-1])
    assert player.wallet == 1100
    assert says(await player.press("+10", extra), "refusal-stale")


@pytest.mark.parametrize("number", [1, 2])
async def test_a_settings_press_that_finds_the_group_upgraded_moves_it(stage, number):
    admin, _ = people = stage.group(2, kind="group")
    await change_setting(admin, "setting-hints")
    presser = people[number - 1]
    old = await presser.send("/settings")
    stage.telegram.upgrade(admin.chat, -100500, announce=False)
    toast = await presser.press("game-short-vegas", old)
    assert says(toast, "toast-saved" if presser is admin else "admins-only")
    (chat_id, settings), *others = stage.stored.chat_settings().items()
    assert (chat_id, others) == (-100500, [])
    assert settings["hints"] is False
    assert settings.get("game") == ("vegas" if presser is admin else None)
