"""Redraws, answers, settings and tidying share a chat's writes, and none starves another."""

import pytest

from tests.support.keyboards import is_table
from tests.support.screens import change_setting
from tests.support.telegram import BAD_GATEWAY
from tests.support.texts import faces, plain, says
from tests.support.tournaments import WIN


async def seconds_until(stage, happened):
    began = stage.clock.time
    await stage.settle()
    while not happened():
        assert stage.clock.time < began + 120, "it never happened"
        await stage.wait(0.25)
    return stage.clock.time - began


def no_flood(stage):
    return not [call for call in stage.telegram.calls if call.status == 429]


@pytest.mark.parametrize("pause", [1, 1.5, 3])
async def test_an_admin_in_the_settings_takes_turns_with_the_table(stage, pause):
    admin, player, onlooker = stage.group(3)
    settings = await admin.send("/settings")
    stage.stack(WIN)
    player.type("/bet 100")
    asked = None
    for second in (press * pause for press in range(int(45 / pause))):
        # Each press leads to the other screen, so each needs a write.
        inside = says(str(settings.keyboard), "button-back")
        admin.tap("button-back" if inside else "button-section-when", settings)
        await stage.wait(pause)
        if second == 3:
            player.type("/bet 170")
        if second == 12:
            assert "170" in player.sees
        if second == 15:
            asked = onlooker.type("/balance")
    assert stage.stored.table().record
    assert faces("KS QD") in player.sees
    assert any(message.reply_to is asked for message in onlooker.from_bot)
    assert (
        len([c for c in stage.telegram.calls if c.parameters.get("message_id") == settings.id]) > 5
    )
    assert no_flood(stage)


async def test_an_answer_does_not_wait_for_old_buttons_to_go(stage, player):
    stage.stack(WIN)
    await player.send("/bet 10")
    stage.stacked *= 40
    for _ in range(33):
        for word in ("повторить", "хватит") if stage.stored.rounds() else ("раздать", "хватит"):
            player.type(word)
            await stage.wait(1.5)
    assert len(stage.stored.rounds()) == 33
    asked = player.type("/balance")
    assert await seconds_until(stage, lambda: player.from_bot[-1].id > asked.id) == 0
    await stage.wait(40)
    assert sum(map(is_table, player.from_bot)) == 1
    assert no_flood(stage)


async def test_a_table_with_bets_goes_before_idle_topics(stage):
    admin, player = stage.group(2, forum=True, topic=100)
    idlers = [admin.in_chat(admin.chat, topic) for topic in range(1, 26)]
    for person in (player, *idlers):
        person.type("/play")
        await stage.wait(3.5)
    before = [person.table.text for person in idlers]
    admin.type("/language en")
    await stage.wait(1)
    stage.stack(WIN)
    player.type("/bet 100")
    assert (
        await seconds_until(
            stage, lambda: "100" in player.from_bot[0].text + player.from_bot[-1].text
        )
        < 8
    )
    await stage.wait(28)
    assert [table for table in stage.stored.tables() if table.record]
    assert any(says(message, "language-title", "en") for message in admin.from_bot)
    await stage.wait(100)
    assert not {person.from_bot[-1].text for person in idlers} & set(before)
    assert no_flood(stage)


@pytest.mark.parametrize("method", ["deleteMessage", "pinChatMessage"])
async def test_tidying_that_keeps_failing_holds_up_no_table(stage, method):
    admin, player = stage.group(2)
    if method == "pinChatMessage":
        await change_setting(admin, "setting-pinned")
    stage.telegram.fail(method, BAD_GATEWAY, times=1000)
    await admin.send("/balance")
    await stage.wait(100)
    stage.stack(WIN)
    await player.send("/bet 100")
    await player.press("button-deal")
    assert any(faces("KS QD") in plain(message.text) for message in player.from_bot)
    assert [call for call in stage.telegram.calls if call.method == method]


async def test_a_table_that_keeps_failing_holds_up_no_answer(stage, player):
    await player.send("/play")
    stage.telegram.fail("editMessageText", BAD_GATEWAY, times=1000)
    await player.press("+10")
    await stage.wait(20)
    assert says(await player.ask("/balance"), "balance-title")
