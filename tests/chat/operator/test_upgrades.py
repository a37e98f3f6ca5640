"""What an older release left in chats still works."""

import shutil
from collections import Counter
from zlib import crc32

import pytest
from pydantic import TypeAdapter

from bot.engine.record import Record
from bot.strategy.review import review
from tests.support.program import DATA
from tests.support.rankings import counted, ranked
from tests.support.texts import says


async def test_buttons_that_the_first_release_left_in_chats_still_work(stopped_stage):
    stage = stopped_stage
    shutil.copy(DATA / "format-1.db", stage.path)
    before = [row for row in stage.stored.rows("tables") if row.due]
    await stage.start()
    assert stage.path.with_name("bot.db.format-1.backup").exists()
    first, second = stage.group(2)
    for row in before:
        person = second if row.chat_id < 0 else first.private
        message = stage.world.post(person.chat, None, [])
        message.id = row.message_id
        body = f"t:{row.id}:{row.revision}:stand:0"
        assert says(
            await person.press_data(f"{body}:{crc32(body.encode()):08x}", message), "toast-stand"
        )
    assert len(before) == 2
    assert first.wallet == 1135
    assert second.wallet == 1050
    assert stage.problems() == []


@pytest.mark.parametrize("name", ["format-1.db", "format-7.db"])
async def test_stored_rounds_count_once_for_accuracy(stopped_stage, name):
    stage = stopped_stage
    shutil.copy(DATA / name, stage.path)
    stage.clock.set(stage.stored.rounds()[-1].at)
    for _ in range(2):
        await stage.restart()
        await stage.wait(3)
    records = {
        each.id: TypeAdapter(Record).validate_json(each.record) for each in stage.stored.rounds()
    }
    made = Counter()
    right = Counter()
    for result in stage.stored.results():
        boxes = range(result.first_box, result.first_box + result.boxes)
        for verdict in review(records[result.round_id], boxes):
            made[result.player_id] += verdict.move.manner != "forced"
            right[result.player_id] += verdict.move.manner == "own" and not verdict.better
    assert made.total() > 0
    for player in made:
        assert counted(stage.person(player)) == (made[player], right[player])
        assert stage.stored.player(stage.person(player)).right_moves == right[player]
    assert stage.problems() == []


async def test_stored_tournament_rounds_leave_the_statistics_of_winnings(stopped_stage):
    stage = stopped_stage
    shutil.copy(DATA / "format-7.db", stage.path)
    stage.clock.set(stage.stored.rounds()[-1].at)
    weak_spots = stage.stored.rows("weak_spots")
    await stage.start()
    await stage.wait(3)
    entrant = stage.person(3)
    assert counted(entrant, -100) == counted(entrant) != (0, 0)
    assert stage.stored.rows("stats", player_id=3) == []
    assert "ИгрокГ" not in str(ranked(await entrant.ask("/top net ever")))
    assert says(await entrant.ask("/stats"), "stats-tournaments", played=2, trophies=1)
    due = [spot for spot in stage.stored.rows("spots") if spot.due_day == 0]
    assert {spot.player_id for spot in due} == {spot.player_id for spot in weak_spots}
    assert says(await stage.person(5).ask("/stats"), "stats-costly")


async def test_stored_rounds_list_nobody_who_is_barred_or_being_forgotten(stopped_stage):
    stage = stopped_stage
    shutil.copy(DATA / "format-7.db", stage.path)
    stage.clock.set(stage.stored.rounds()[-1].at)
    stage.sql("INSERT INTO restraints VALUES (-100, 3, 'barred', NULL)")
    stage.sql("INSERT INTO erasures VALUES (5, 1000)")
    # Without a chat to show it in, their live hand would be played out and counted.
    stage.person(5)
    await stage.start()
    await stage.wait(3)
    assert counted(stage.person(3), -100) != (0, 0)
    assert "ИгрокГ" not in await stage.group(1)[0].ask("/top ever")
    assert counted(stage.person(5)) == (0, 0)
    assert all(result.counted for result in stage.stored.results())
