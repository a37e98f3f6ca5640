import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.demo.world import TOKEN
from bot.engine.shoe import commitment
from tests.support.keyboards import button
from tests.support.program import DATA, free_port, health, run, run_forked
from tests.support.stage import moment
from tests.support.stored import Stored
from tests.support.texts import chips, faces, says


async def command(stage, *arguments, **settings):
    settings = {"database_path": stage.path, "bot_api_url": stage.telegram.url} | settings
    return await asyncio.to_thread(run_forked, *arguments, **settings)


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE players SET balance = balance + 1", "differs from the ledger by 0.5 chips"),
        ("UPDATE transfers SET house = house + 20 WHERE id = 1", "transfer 1 sums to 10 chips"),
        ("DELETE FROM transfers WHERE kind = 'settle'", "round 1 holds 100 chips in escrow"),
        ("DELETE FROM tables", "round 2 holds 50 chips in escrow for player 1, who has 0"),
        ("UPDATE tables SET state = '{}'", "a table cannot be read"),
    ],
)
async def test_audit_catches_a_tampered_database(stopped_stage, tampering, finding):
    stage = stopped_stage
    await stage.start()
    await stage.person(1).win()
    await stage.person(1).deal("KS 9H 2D", bet="50")
    assert stage.problems() == []
    stage.sql(tampering)
    status, output = await command(stage, "audit")
    assert status == 1
    assert finding in output


def seeds(stage):
    return {table.seed for table in stage.stored.tables()}


@pytest.mark.parametrize("way", ["restore", "by hand", "by hand, elsewhere", "a plain copy"])
async def test_no_seed_from_a_backup_deals_a_card(stage, player, tmp_path, way):
    idle = stage.person(2)
    copy = tmp_path / "copies" / "copy.db"
    await idle.win()
    await player.deal("KS 9H 2D 9C 9D")
    hit = button(player.table, "action-hit")
    known = seeds(stage)
    if way == "a plain copy":
        await stage.stop()
        copy = shutil.copy(stage.path, tmp_path / "copy.db")
        await stage.start()
    else:
        assert (await command(stage, "backup", copy))[0] == 0
    await player.press("action-hit")
    await idle.win()

    await stage.stop()
    if way == "restore":
        assert (await command(stage, "restore", copy))[0] == 0
    else:
        for file in tmp_path.glob("bot.db*") if "elsewhere" in way else ():
            file.unlink()
        shutil.copy(copy, stage.path)
    await stage.start()
    assert not seeds(stage) & known
    assert says(await player.press_data(hit), "refusal-stale")
    assert says(player.sees, "notice-returned")
    assert player.wallet == 1000
    assert idle.wallet == 1100

    replaced = seeds(stage)
    await stage.restart()
    assert seeds(stage) == replaced


async def test_an_idle_table_keeps_the_promise_that_it_makes_after_a_restore(
    stage, player, tmp_path
):
    await player.win()
    await command(stage, "backup", tmp_path / "copy.db")
    dealt = seeds(stage)
    for _ in range(2):
        await stage.stop()
        await command(stage, "restore", tmp_path / "copy.db")
        await stage.start()
        promise = await player.send("/seed")
        stage.stack("KS 9H 2D 9C")
        await player.press("button-deal", await player.send("/bet 100"))
        seed = stage.stored.table().record.seed
        assert commitment(seed) in promise.text
        assert seed not in dealt
        dealt.add(seed)


async def test_a_backup_copied_over_a_crashed_database_ignores_its_log(stage, player, tmp_path):
    await player.win()
    await command(stage, "backup", tmp_path / "copy.db")
    await player.win()
    log = (tmp_path / "bot.db-wal").read_bytes()
    await stage.stop()
    (tmp_path / "bot.db-wal").write_bytes(log)
    shutil.copy(tmp_path / "copy.db", stage.path)
    await stage.start()
    assert player.wallet == 1100


def overwrite_a_page(path, table="followers"):
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        ((page,),) = sql.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize("table", ["facts", "inbox"])
async def test_damage_that_stops_the_start_is_told_in_one_line(stopped_stage, table):
    stage = stopped_stage
    await stage.start()
    await stage.stop()
    overwrite_a_page(stage.path, table)
    status, output = await command(stage, "run", bot_token=TOKEN)
    assert status == 1
    assert str(stage.path) in output
    assert "Traceback" not in output


async def test_restore_checks_the_copy_waits_for_a_stop_and_keeps_the_old(stage, player, tmp_path):
    good = tmp_path / "good.db"
    bad = tmp_path / "bad.db"
    await player.win()
    await command(stage, "backup", good)
    overwrite_a_page(Path(shutil.copy(good, bad)))
    await player.win()
    status, output = await command(stage, "restore", good)
    assert status == 1
    assert "already using" in output
    await stage.stop()
    for copy in (bad, tmp_path / "missing.db", stage.path):
        assert (await command(stage, "restore", copy))[0] == 1
    assert player.wallet == 1200

    assert (await command(stage, "restore", good))[0] == 0
    (kept,) = tmp_path.glob("bot.db.replaced-*[0-9]")
    assert player.wallet == 1100
    assert Stored(kept).player(player).balance == 1200


async def test_a_damaged_database_replaces_no_backup_and_is_reported(stopped_stage, tmp_path):
    stage = stopped_stage
    copy = tmp_path / "copy.db"
    port = free_port()
    await stage.start(admin_ids="9", backup_keep=0)
    admin = stage.person(9)
    await admin.win()
    await command(stage, "backup", copy)
    good = copy.read_bytes()
    await stage.stop()
    overwrite_a_page(stage.path)
    status, output = await command(stage, "backup", copy)
    assert status == 1
    assert "Saved" not in output
    assert copy.read_bytes() == good
    assert list(tmp_path.glob("*.partial")) == []

    await stage.start(admin_ids="9", metrics_port=port)
    status, reason = await health(port)
    assert status == 503
    assert reason == "the database is damaged or unreadable\n"
    await stage.wait(5)
    assert says(admin.from_bot[-1], "alarm-backup")


async def test_a_copy_is_made_each_day_and_the_newest_are_kept(stage, player, tmp_path):
    await stage.restart(backup_keep=2)
    notes = tmp_path / "backups" / "other-2027-01-01.db"
    await player.win()
    notes.write_text("someone else's")
    for day in (11, 12, 13):
        await stage.jump_to(moment(f"2027-03-{day} 10:00"))
    names = sorted(copy.name for copy in notes.parent.iterdir())
    assert names == ["bot-2027-03-12.db", "bot-2027-03-13.db", notes.name]
    assert (await command(stage, "audit", database_path=notes.parent / names[1]))[0] == 0


async def test_a_name_that_the_console_cannot_print(stage, tmp_path):
    status, _ = run("backup", "копия.db", database_path=stage.path, pythonioencoding="cp1252")
    assert status == 0
    assert (tmp_path / "копия.db").exists()


async def test_a_backup_overwrites_nothing_else(stage, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("not a database")
    for target, cause in ((notes, "is not a backup"), (stage.path, "the database itself")):
        status, output = await command(stage, "backup", target)
        assert status == 1
        assert cause in output
    assert notes.read_text() == "not a database"


async def test_doctor(stage, tmp_path):
    status, output = await command(stage, "doctor", bot_token=TOKEN)
    assert status == 0
    assert "accepted for @demo_blackjack_bot" in output
    assert "is sound" in output

    broken = tmp_path / "broken.db"
    broken.write_text("not a database, but long enough to be read as one")
    status, output = await command(stage, "doctor", bot_token="1:wrong-token", database_path=broken)
    assert status == 1
    assert output.count("FAIL") == 2
    assert "wrong-token" not in output


async def test_doctor_reports_the_bots_modes_and_a_missing_webhook(stage):
    webhook = {"webhook_url": "http://127.0.0.1:1/hook", "webhook_secret": "secret"}
    status, output = await command(stage, "doctor", bot_token=TOKEN, **webhook)
    assert status == 1
    for line in ("privacy mode: on", "inline mode: ", "FAIL webhook: not set"):
        assert line in output


async def test_doctor_tries_every_kind_of_message_and_leaves_nothing(stage, player):
    player.chat.media_allowed = False
    status, output = await command(stage, "doctor", "--chat", 1, bot_token=TOKEN)
    assert status == 1
    assert output.count("refused: Not enough rights") == 3
    player.chat.media_allowed = True
    player.chat.rested_at = 0
    status, output = await command(stage, "doctor", "--chat", 1, bot_token=TOKEN)
    assert status == 0
    assert output.count(" ms\n") == 16
    texts = [call.parameters.get("text", "") for call in stage.telegram.writes(player.chat)]
    assert max(map(len, texts)) > 2500
    assert player.chat.messages == {}
    assert stage.stored.players() == []


async def test_a_format_1_database_opens_whole(stopped_stage):
    """It holds a finished round, a private round in play and a group round in play."""
    stage = stopped_stage
    shutil.copy(DATA / "format-1.db", stage.path)
    assert (await command(stage, "audit"))[0] == 0
    await stage.start()
    assert stage.problems() == []
    first, second = stage.group(2)
    balance = await first.private.ask("/balance")
    assert says(balance, "balance-title", balance=chips(1115))
    assert says(balance, "balance-in-play", chips=chips(110))
    assert says(await first.private.ask("/bonus"), "bonus-streak", days=1)
    assert says(await first.private.ask("/stats"), "stats-game-brief", rounds=1)
    assert "удача" in await first.private.ask("/verify")

    await first.private.send("/play")
    assert faces("▸ 4D QH 4D — 18") in first.private.sees
    await first.private.press("action-stand")
    await second.send("/play")
    assert faces("▸ 2H 2S — 4") in second.sees
    await second.press("action-stand")
    assert first.wallet == 1135
    assert second.wallet == 1050
    assert says(await second.ask("/rules"), "setting-no-surrender")
    assert stage.problems() == []
