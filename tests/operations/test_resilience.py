"""One bad update, row, clock or player stops nobody else."""

import asyncio
import json
import logging
import sqlite3
from contextlib import closing

import pytest

from bot.demo.world import BOT
from handlers import pictures
from handlers.incoming import dispatcher
from storage import database, history
from tests.support.keyboards import buttons
from tests.support.program import free_port, health, until
from tests.support.screens import forget, is_on
from tests.support.stage import deal
from tests.support.telegram import HANGING
from tests.support.texts import faces, says

YEAR = 365 * 86_400


def errors(caplog):
    found = [r.getMessage() for r in caplog.records if r.levelno >= logging.ERROR]
    caplog.clear()
    return found


async def test_half_a_surrogate_pair_or_a_malformed_update_stops_nobody(stage, player):
    odd = stage.person(2, "Аня\ud83d")
    for person in (odd, player):
        person.type("/bonus")
    unnumbered = {"message": {"chat": {"id": -1}, "migrate_to_chat_id": -2}}
    batch = [{"update_id": 1, "message": 5}, "junk", unnumbered, *stage.world.updates]
    stage.world.updates.clear()
    stage.telegram.raw_replies.append((200, json.dumps({"ok": True, "result": batch}).encode()))
    await stage.wait(1)
    assert odd.wallet == 1200
    assert player.wallet == 1200
    assert "Аня" in await stage.person(2, "Аня").ask("/stats")


@pytest.mark.parametrize(
    "reply",
    [(400, b"<html>"), (401, b"<html>"), (200, b"{}"), (200, b"[]"), (200, b'{"result": true}')],
)
async def test_a_poll_that_gets_nonsense_is_tried_again(stage, player, reply):
    stage.telegram.raw_replies.append(reply)
    await player.send("/balance")
    assert stage.telegram.raw_replies == []
    assert await player.send("/balance")


async def test_a_migration_waits_out_a_locked_database(stage, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.02)
    await stage.restart()
    (player,) = stage.group(1, kind="group")
    await deal([player], "KS 9H QD 9C")
    with closing(sqlite3.connect(stage.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        chat = stage.telegram.upgrade(player.chat, -100500)
        pending = list(stage.world.updates)
        await stage.wait(3)
        assert list(stage.world.updates) == pending
    await stage.wait(5)
    assert faces("▸ KS QD") in player.in_chat(chat).sees


async def test_a_press_that_waits_for_telegram_holds_up_nobody_and_outlives_a_restart(
    stage, player
):
    (admin,) = stage.group(1)
    menu = await admin.send("/settings")
    stage.telegram.fail("getChatAdministrators", HANGING)
    admin.tap("game-short-vegas", menu)
    await player.win()
    assert player.wallet == 1100
    assert list(stage.world.updates) == []
    await stage.restart()
    await stage.wait(2)
    assert is_on(menu, "game-short-vegas")
    assert stage.stored.rows("inbox") == []


async def test_the_ranking_and_the_gifts_recover_from_a_clock_set_a_year_ahead(stage, player):
    await player.lose("всё")
    stage.clock.error = YEAR
    await player.send("/rescue")
    await player.send("/bonus")
    await player.lose("всё")
    await stage.wait(60)
    stage.clock.error = 0
    assert "−1 000" in await player.ask("/top net")
    await player.send("/rescue")
    await player.send("/bonus")
    assert player.wallet == 300


@pytest.mark.parametrize(
    "state", ["'{}'", "json_set(state, '$.record[5]', json('[[0, \"split\"]]'))"]
)
async def test_an_unreadable_table_is_set_aside_once_with_its_stakes_returned(stage, caplog, state):
    await stage.restart(admin_ids="9")
    admin = stage.person(9)
    (victim,) = stage.group(1)
    (other,) = stage.group(1, chat_id=-200)
    await deal([victim], "KS 9H 7D")
    await deal([other], "KS 9H QD 9C")
    stage.sql(f"UPDATE tables SET state = {state} WHERE id = 1")
    await stage.wait(40)
    assert errors(caplog) == ["Set aside: row 1 of tables cannot be read"]
    assert victim.wallet == 1100
    assert len(admin.from_bot) == 1
    (set_aside,) = stage.stored.rows("set_aside")
    assert set_aside.source == "tables"
    assert set_aside.id == 1
    assert says(await victim.ask("/play"), "group-bet-prompt")


async def listed_wins(player, command):
    return sum("+100" in label for label in buttons(await player.send(command)))


async def test_an_unreadable_round_stops_no_review_and_no_history(stage, player, caplog):
    await player.win()
    await player.win()
    stage.sql("UPDATE rounds SET record = 'junk' WHERE id = 1")
    stage.sql("UPDATE results SET mistakes = NULL, counted = 0")
    await stage.wait(10)
    assert errors(caplog) == ["Set aside: row 1 of rounds cannot be read"]
    assert [result.mistakes for result in stage.stored.results(round_id=2)] == [0]
    assert await listed_wins(player, "/history") == 1


async def test_a_long_history_is_erased_in_steps_that_outlive_a_restart(stage, player, monkeypatch):
    for _ in range(4):
        await player.win()
    assert await listed_wins(player, "/history 999999") == 4
    monkeypatch.setattr(history, "_ERASED_AT_ONCE", 1)
    with monkeypatch.context() as cut_short:
        cut_short.setattr("bot.casino.erasure.finish_erasing", lambda *_: asyncio.sleep(0))
        await forget(player)
        assert len(stage.stored.results()) == 3
    await stage.restart()
    await player.win()
    await stage.wait(10)
    assert [row.id for row in stage.stored.rounds()] == [5]
    assert [result.round_id for result in stage.stored.results()] == [5]


async def test_pictures_wait_in_a_bounded_queue_and_a_known_chart_does_not_wait(stage, monkeypatch):
    stage.uses_picture_worker = True
    monkeypatch.setattr(pictures, "_MOST_WAITING", 1)
    hog, refused, other = (stage.person(number) for number in (1, 2, 3))
    await other.send("/chart")
    hog.type("/chart vegas")
    refused.type("/chart spanish")
    other.type("/chart")
    await until(lambda: len(other.from_bot) == 2 and refused.from_bot)
    assert says(refused.from_bot[0], "drawing-busy")
    assert hog.from_bot == []
    assert stage.telegram.writes(other.chat)[-1].parameters["photo"] == other.from_bot[0].file.id

    await stage.settle()
    stage.telegram._files.clear()
    assert (await other.send("/chart")).file


async def test_past_capacity_updates_are_left_with_telegram(stage, player, monkeypatch):
    monkeypatch.setattr(dispatcher, "_MOST_IN_HAND", 100)
    port = free_port()
    await stage.restart(metrics_port=port)
    await player.send("/play")
    stage.telegram.fail("answerCallbackQuery", HANGING, times=100)
    for number in range(300):
        stage.world.press(stage.person(number + 10).user, player.table, "junk")
    await stage.wait(1)
    assert len(stage.stored.players()) == 101
    status, reason = await health(port)
    assert status == 503
    assert "backlog" in reason


async def test_a_lower_maximum_binds_a_private_bet_that_waits(stage, player):
    await player.send("/bet 200")
    await stage.restart(max_bet=100)
    await player.press("+500")
    assert says(await player.ask("/bet 300"), "bet-usage", max=100)
    assert says(await player.press("+10"), "refusal-outside-limits", max=100)
    assert not player.offered("button-deal")
    await player.deal("KS 9H 7D", bet="100")
    assert player.wallet == 900


async def test_another_bots_token_starts_its_own_updates_and_messages(stage, player, monkeypatch):
    await player.deal("KS 9H QD 9C")
    old = player.table
    used = min(update.id for update in stage.stored.rows("updates"))
    await stage.stop()
    monkeypatch.setitem(BOT, "id", 77)
    stage.world._update_ids = iter(range(used, used + 100))
    await stage.start()
    assert player.from_bot[-1] is not old
    await player.press("action-stand", player.from_bot[-1])
    assert player.wallet == 1100
    assert not says(old, "reason-higher")
