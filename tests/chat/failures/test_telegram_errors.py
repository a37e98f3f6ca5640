"""Telegram refuses or loses a call, and the table still comes right."""

import pytest

from bot.demo.bot_api import ApiError, bad_request
from handlers.client import transport
from tests.support.keyboards import is_table
from tests.support.program import until
from tests.support.stage import deal
from tests.support.telegram import (
    BLOCKED,
    DROPPED,
    KICKED,
    LANDED_THEN_DROPPED,
    LANDED_THEN_SILENT,
    SILENT,
    flood_wait,
)
from tests.support.texts import faces, says, text


@pytest.mark.parametrize(
    "fault",
    [
        flood_wait(3),
        ApiError(502, "Bad Gateway"),
        DROPPED,
        LANDED_THEN_DROPPED,
        LANDED_THEN_SILENT,
        SILENT,
    ],
)
async def test_a_result_that_was_not_delivered_is_shown_later(stage, player, monkeypatch, fault):
    await player.deal("KS 9H QD 9C")
    monkeypatch.setattr(transport, "READ_TIMEOUT_SECONDS", 0.5)
    stage.telegram.fail("editMessageText", fault)
    await player.press("action-stand")
    await stage.wait(4)
    assert says(player.sees, "reason-higher")
    assert [row.revision - row.shown for row in stage.stored.rows("tables")] == [0]
    stage.stack("KS 9H 2D")
    await player.press("button-repeat")
    assert faces("KS 2D") in player.sees


async def test_a_hanging_call_slows_no_other_chat(stage, player):
    other = stage.person(2)
    stage.telegram.fail("sendMessage", SILENT, chat=player.chat)
    player.type("/play")
    other.type("/play")
    await until(lambda: other.from_bot)
    assert player.from_bot == []


async def test_a_table_that_lags_is_redrawn_at_the_start(stage, player):
    await player.deal("KS 9H QD 9C")
    stage.telegram.fail("editMessageText", flood_wait(500))
    await player.press("action-stand")
    await stage.restart()
    assert says(player.sees, "reason-higher")


@pytest.mark.parametrize("description", ["message to edit not found", "message can't be edited"])
async def test_a_lost_table_comes_back_at_the_next_press(stage, player, description):
    await player.deal("2S 9H 3D 4C")
    old = player.table
    stage.telegram.fail("editMessageText", bad_request(description))
    query = player.tap("action-hit")
    del player.chat.messages[old.id]
    await stage.wait(1)
    assert query.toast
    assert faces("2S 3D 4C") in player.sees


async def test_a_table_posted_twice_loses_the_extra_buttons_when_they_are_pressed(stage, player):
    stage.telegram.fail("sendMessage", LANDED_THEN_DROPPED)
    await player.send("/play")
    extra, real = player.from_bot
    await player.press("+10", extra)
    assert not is_table(extra)
    assert text("your-bet", bets=10) in real.text


async def test_a_stale_press_mends_a_chat_that_shows_an_old_table(stage, player):
    await player.deal("2S 9H 3D 4C")
    table = player.table
    old = (table.runs, table.keyboard)
    await player.press("action-hit")
    table.runs, table.keyboard = old
    await stage.wait(4)
    await player.press("action-hit")
    assert faces("2S 3D 4C — 9") in player.sees


async def test_a_lost_toast_does_not_hold_up_the_redraw(stage, player):
    await player.deal("2S 9H 3D 4C")
    query = player.tap("action-hit")
    query.at -= 60
    await stage.wait(1)
    assert query.toast is None
    assert faces("4C") in player.sees


@pytest.mark.parametrize(
    "refusal",
    [
        BLOCKED,
        KICKED,
        (403, "Forbidden: user is deactivated"),
        (400, "Bad Request: not enough rights to send text messages to the chat"),
        "message thread not found",
        "TOPIC_CLOSED",
    ],
)
async def test_where_the_bot_cannot_write_it_settles_and_stops_until_someone_plays(stage, refusal):
    first, second = people = stage.group(2, forum=True, topic=5)
    await deal(people, "KS KD 9H QS 2D 9C")
    if isinstance(refusal, str):
        first.chat.topic_refusals[5] = refusal
    else:
        first.chat.refusal = refusal
    await first.press("action-stand")
    assert first.wallet == 1100
    assert second.wallet == 900
    writes = len(stage.telegram.writes(first.chat))
    await stage.restart()
    await stage.jump_to(stage.clock.time + 600)
    assert len(stage.telegram.writes(first.chat)) == writes

    first.chat.refusal = None
    first.chat.topic_refusals = {}
    await second.press("action-stand")
    assert "−100" in second.sees


async def test_removal_in_mid_round_settles_and_before_the_deal_returns_the_bets(stage):
    (playing,) = stage.group(1)
    (betting,) = stage.group(1, chat_id=-200)
    await deal([playing], "KS 9H 2D KC")
    await betting.send("/bet 300")
    removal = stage.telegram.remove_bot(playing.chat, KICKED)
    stage.telegram.remove_bot(betting.chat, KICKED)
    await stage.settle()
    assert playing.wallet == 900

    playing.chat.refusal = None
    await playing.send("/bet 100")
    stage.telegram.repeat(removal)
    await stage.settle()
    assert playing.wallet == 800
