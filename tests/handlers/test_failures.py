"""Each of Telegram's refusals, and the database's."""

import sqlite3
from contextlib import closing

import pytest

from bot.demo.bot_api import ApiError, bad_request
from handlers.client import transport
from handlers.client.errors import FatalError
from handlers.limits import PERSON_BURST
from storage import database
from tests.support.program import until
from tests.support.stage import button, deal, is_table
from tests.support.telegram import (
    BLOCKED,
    DROPPED,
    KICKED,
    LANDED_THEN_DROPPED,
    LANDED_THEN_SILENT,
    SILENT,
    flood_wait,
)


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
    await player.press("Хватит")
    await stage.wait(4)
    assert "Выигрыш" in player.sees
    assert stage.sql("SELECT shown = revision FROM tables") == [(1,)]
    stage.stack("KS 9H 2D")
    await player.press("Повторить")
    assert "К♠ 2♦" in player.sees


async def test_one_chats_flood_wait_is_honoured_and_slows_no_other(stage, player):
    other = stage.person(2)
    await player.deal("KS 9H QD 9C")
    stage.telegram.fail("editMessageText", flood_wait(40), chat=player.chat)
    await player.press("Хватит")
    writes = len(stage.telegram.writes(player.chat))
    await other.win()
    await stage.wait(33)
    assert ("Выигрыш" in other.sees, len(stage.telegram.writes(player.chat))) == (True, writes)
    await stage.wait(3)
    assert "Выигрыш" in player.sees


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
    await player.press("Хватит")
    await stage.restart()
    assert "Выигрыш" in player.sees


@pytest.mark.parametrize("description", ["message to edit not found", "message can't be edited"])
async def test_a_lost_table_comes_back_at_the_next_press(stage, player, description):
    await player.deal("2S 9H 3D 4C")
    old = player.table
    stage.telegram.fail("editMessageText", bad_request(description))
    query = player.tap("Ещё")
    del player.chat.messages[old.id]
    await stage.wait(1)
    assert query.toast
    assert "2♠ 3♦ 4♣" in player.sees


async def test_a_table_posted_twice_loses_the_extra_buttons_when_they_are_pressed(stage, player):
    stage.telegram.fail("sendMessage", LANDED_THEN_DROPPED)
    await player.send("/play")
    extra, real = player.from_bot
    await player.press("+10", extra)
    assert (is_table(extra), "Ставка: 10" in real.text) == (False, True)


async def test_a_stale_press_mends_a_chat_that_shows_an_old_table(stage, player):
    await player.deal("2S 9H 3D 4C")
    table = player.table
    old = (table.runs, table.keyboard)
    await player.press("Ещё")
    table.runs, table.keyboard = old
    await stage.wait(4)
    await player.press("Ещё")
    assert "2♠ 3♦ 4♣ — 9" in player.sees


async def test_a_lost_toast_does_not_hold_up_the_redraw(stage, player):
    await player.deal("2S 9H 3D 4C")
    query = player.tap("Ещё")
    query.at -= 60
    await stage.wait(1)
    assert (query.toast, "4♣" in player.sees) == (None, True)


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
    await first.press("Хватит")
    assert (first.wallet, second.wallet) == (1100, 900)
    writes = len(stage.telegram.writes(first.chat))
    await stage.restart()
    await stage.jump_to(stage.clock.time + 600)
    assert len(stage.telegram.writes(first.chat)) == writes

    first.chat.refusal, first.chat.topic_refusals = None, {}
    await second.press("Хватит")
    assert "проигрыш, −100" in second.sees


async def test_removal_in_mid_round_settles_and_before_the_deal_returns_the_bets(stage):
    (playing,), (betting,) = stage.group(1), stage.group(1, chat_id=-200)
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


@pytest.mark.parametrize("announced", [True, False])
async def test_play_goes_on_when_the_group_becomes_a_supergroup(stage, announced):
    first, second = people = stage.group(2, kind="group")
    await first.press("Сдаваться нельзя", await first.send("/settings"))
    await deal([first], "AS 9H KS")
    await deal(people, "KS KD 9H QS 2D 9C")
    chat = stage.telegram.upgrade(first.chat, -100500, announced)
    if not announced:
        await first.press("Хватит")
    await stage.wait(5)

    first, second = first.in_chat(chat), second.in_chat(chat)
    assert len(first.from_bot) == 1
    assert "К♦ 2♦ — 12" in first.sees
    await first.press("Хватит")
    await second.press("Хватит")
    assert (first.wallet, second.wallet) == (1250, 900)
    assert "+250" in await first.ask("/top")
    assert "Сдаваться нельзя" in await first.ask("/rules")


async def test_a_command_that_outruns_the_migration_leaves_one_table(stage):
    (player,) = stage.group(1, kind="group")
    await deal([player], "KS 9H QD 9C")
    old = player.chat
    player = player.in_chat(stage.telegram.upgrade(old, -100500, announce=False))
    await player.send("/play")
    extra = player.table
    stage.telegram.service_message(player.chat, migrate_from_chat_id=old.id)
    await stage.wait(5)
    await player.press("Хватит", player.from_bot[-1])
    assert player.wallet == 1100
    assert "устарела" in await player.press("+10", extra)


async def test_a_repeated_update_acts_once_even_after_a_restart(stage, player):
    await stage.restart(admin_ids="1")
    player.type("/grant 1 5")
    update = stage.world.updates[-1]
    await stage.settle()
    await stage.restart(admin_ids="1")
    stage.telegram.repeat(update)
    await stage.wait(1)
    assert (player.wallet, len(player.from_bot)) == (1005, 1)


async def test_update_ids_may_restart_lower_and_old_ones_are_pruned(stage, player):
    await player.send("/balance")
    await stage.jump_to(stage.clock.time + 8 * 86_400)
    assert stage.sql("SELECT * FROM updates") == []
    stage.world._update_ids = iter(range(5, 100))
    assert await player.send("/balance")


async def test_a_locked_database_refuses_the_move_and_recovers(stage, player, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.02)
    await stage.restart()
    await player.deal("2S 9H 3D 4C")
    with closing(sqlite3.connect(stage.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "он не сделан" in await player.press("Ещё")
        assert "он не сделан" in await player.ask("/bonus")
    assert "2♠ 3♦ — 5" in player.sees
    assert await player.press("Ещё") == "4♣ — у вас 9."


async def test_a_full_database_refuses_the_move_and_recovers(stage, monkeypatch):
    pages = [1]

    def commit(batch, sql, original=database._commit):
        sql.execute(f"PRAGMA max_page_count = {pages[0]}")
        return original(batch, sql)

    monkeypatch.setattr(database, "_commit", commit)
    for number in range(1, 40):
        player = stage.person(number)
        if not is_table(await player.send("/bet 100")):
            break
    assert "он не сделан" in player.from_bot[-1].text
    pages[0] = 10**6
    await player.win()
    assert player.wallet == 1100


async def test_a_flood_is_limited_and_harms_nobody_else(stage, player):
    other = stage.person(2)
    await player.send("/play")
    data = button(player.table, "Ва-банк")
    presses = [stage.world.press(player.user, player.table, data) for _ in range(300)]
    for _ in range(300):
        player.type("/help")
    await other.win()
    assert sum("Слишком быстро" not in press.toast for press in presses) <= PERSON_BURST
    assert len(player.from_bot) == 2
    assert other.wallet == 1100
    assert "Баланс" in await player.ask("/balance")


async def test_a_blip_at_the_start_or_a_single_conflict_is_waited_out(stopped_stage):
    stage = stopped_stage
    stage.telegram.fail("getMe", DROPPED, times=2)
    stage.telegram.fail(
        "getUpdates", ApiError(409, "Conflict: terminated by other getUpdates request")
    )
    stage.telegram.webhook = {"url": "left over"}
    await stage.start()
    await stage.wait(5)
    assert await stage.person(1).send("/balance")


async def test_a_lasting_conflict_ends_the_bot(stopped_stage):
    stage = stopped_stage
    await stage.start()
    stage.telegram.webhook = {"url": "another program's"}
    stage.world.updates_arrived.set()
    await stage.settle()
    task, stage.task = stage.task, None
    await stage.wait(10)
    with pytest.raises(FatalError, match="another program receives"):
        await task
