import asyncio
import shutil

import pytest

from bot.demo.world import TOKEN
from tests.support.program import DATA, run
from tests.support.stage import button


async def command(stage, *arguments, **settings):
    settings = {"database_path": stage.path, "bot_api_url": stage.telegram.url} | settings
    return await asyncio.to_thread(run, *arguments, **settings)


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


async def test_a_backup_taken_in_mid_round_restores(stage, player, tmp_path):
    await player.deal("KS 9H QD 9C")
    stand, copy = button(player.table, "Хватит"), tmp_path / "backups" / "copy.db"
    for _ in range(2):
        assert (await command(stage, "backup", copy))[0] == 0
    await player.press("Ещё")
    assert player.wallet == 900

    await stage.stop()
    for file in tmp_path.glob("bot.db*"):
        file.unlink()
    shutil.copy(copy, stage.path)
    await stage.start()
    await player.press_data(stand)
    assert player.wallet == 1100
    assert await command(stage, "audit") == (0, "The books balance; players: 1, transfers: 3\n")


async def test_a_backup_overwrites_nothing_else(stage, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("not a database")
    for target, cause in ((notes, "is not a backup"), (stage.path, "the database itself")):
        status, output = await command(stage, "backup", target)
        assert (status, cause in output) == (1, True)
    assert notes.read_text() == "not a database"


async def test_doctor(stage, tmp_path):
    status, output = await command(stage, "doctor", bot_token=TOKEN)
    assert (status, "accepted for @demo_blackjack_bot" in output, "is sound" in output) == (
        0,
        True,
        True,
    )

    broken = tmp_path / "broken.db"
    broken.write_text("not a database, but long enough to be read as one")
    status, output = await command(stage, "doctor", bot_token="1:wrong-token", database_path=broken)
    assert (status, output.count("FAIL"), "wrong-token" in output) == (1, 2, False)


async def test_a_format_1_database_opens_whole(stopped_stage):
    """It holds a finished round, a private round in play and a group round in play."""
    stage = stopped_stage
    shutil.copy(DATA / "format-1.db", stage.path)
    await stage.start()
    assert stage.problems() == []
    first, second = stage.group(2)
    assert "1 115 фишек\nИ ещё в игре: 110" in await first.private.ask("/balance")
    assert "Серия: 1 день" in await first.private.ask("/bonus")
    assert "Раздач: 1" in await first.private.ask("/stats")
    assert "удача" in await first.private.ask("/verify")

    await first.private.send("/play")
    assert "▸ 4♦ Д♥ 4♦ — 18" in first.private.sees
    await first.private.press("Хватит")
    await second.send("/play")
    assert "▸ 2♥ 2♠ — 4" in second.sees
    await second.press("Хватит")
    assert (first.wallet, second.wallet) == (1135, 1050)
    assert "Сдаваться нельзя" in await second.ask("/rules")
    assert stage.problems() == []
