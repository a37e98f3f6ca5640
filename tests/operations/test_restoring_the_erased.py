"""A restore brings back nobody whom the database that it replaces knows to be erased."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.operations.test_maintenance import command, overwrite_a_page
from tests.operations.test_private_data import SECRETS, found_on_disk
from tests.support.program import DATA, until
from tests.support.screens import forget
from tests.support.stage import deal

NAME = SECRETS[0]


async def back_up(stage, name="copy.db"):
    copy = stage.path.with_name(name)
    assert (await command(stage, "backup", copy))[0] == 0
    return copy


async def restore(stage, copy):
    """Gives what the command printed."""
    status, output = await command(stage, "restore", copy)
    assert status == 0, output
    await stage.start()
    return output


def names(stage):
    with closing(sqlite3.connect(stage.path)) as sql:
        return dict(sql.execute("SELECT id, name FROM players"))


@pytest.mark.parametrize("since", ["nothing", "came back", "damage"])
async def test_whoever_was_erased_since_the_copy_is_erased_again(stage, since):
    (other,) = stage.group(1)
    player = stage.person(7, NAME)
    await player.send(f"/seed {SECRETS[2]}")
    await player.win()
    await other.private.win()
    await player.deal("KS 9H QD 9C")
    await deal([player.in_chat(other.chat)], "KS 9H QD 9C")
    copy = await back_up(stage)
    await player.press("button-forget-play-out", await player.send("/forget"))
    if since == "came back":
        await player.send("/balance")
    await stage.stop()
    if since == "damage":
        overwrite_a_page(stage.path)
    calls_before = len(stage.telegram.calls)

    assert "erased again" in await restore(stage, copy)
    await other.private.send("/top net")
    await stage.wait(10)
    assert NAME not in str(stage.telegram.calls[calls_before:])
    assert names(stage) == {other.user.id: other.user.name, 7: ""}
    assert [result.player_id for result in stage.stored.results()] == [other.user.id]
    assert player.wallet == 1100
    assert stage.problems() == []
    for replaced in stage.path.parent.glob("bot.db.replaced-*"):
        replaced.unlink()
    await until(lambda: not found_on_disk(stage), seconds=15)


@pytest.mark.parametrize("erased_again", [False, True])
async def test_an_erasure_before_the_copy_is_not_repeated(stage, player, erased_again):
    await forget(player)
    await player.win()
    copy = await back_up(stage)
    if erased_again:
        await forget(player)
    await stage.stop()
    await restore(stage, copy)
    assert len(stage.stored.results()) == (0 if erased_again else 1)


async def test_an_erasure_outlives_a_copy_that_never_knew_the_player(stage, player):
    older = await back_up(stage, "older.db")
    await player.win()
    newer = await back_up(stage, "newer.db")
    await forget(player)
    for copy in (older, newer):
        await stage.stop()
        await restore(stage, copy)
    assert names(stage) == {player.user.id: ""}


@pytest.mark.parametrize(
    ("version", "erased_by"),
    [(1, "this version"), (13, "this version"), (7, "the old one"), (13, "the old one, upgraded")],
)
async def test_a_copy_of_any_format(stopped_stage, tmp_path, version, erased_by):
    stage = stopped_stage
    copy = shutil.copyfile(DATA / f"format-{version}.db", tmp_path / "copy.db")
    shutil.copyfile(copy, stage.path)
    before = names(stage)
    erased = min(player_id for player_id, name in before.items() if name)
    if erased_by != "this version":
        stage.sql("UPDATE players SET name = '' WHERE id = ?", erased)
    if erased_by != "the old one":
        await stage.start()
        player = stage.person(erased, before[erased])
        if erased_by == "this version":
            # The copy's shared round runs out of time first.
            await stage.wait(100)
            await player.press("button-forget-play-out", await player.send("/forget"))
        await player.send("/balance")
        await stage.stop()
    await restore(stage, copy)
    assert names(stage) == before | {erased: ""}
    assert stage.problems() == []


@pytest.mark.parametrize("left", [None, b"", b"not a database"])
async def test_restore_says_when_it_cannot_know_who_was_erased(stage, player, left):
    await player.win()
    copy = await back_up(stage)
    await stage.stop()
    stage.path.unlink()
    if left is not None:
        stage.path.write_bytes(left)
    assert "anyone erased since the copy was made is back" in await restore(stage, copy)
    assert player.wallet == 1100
