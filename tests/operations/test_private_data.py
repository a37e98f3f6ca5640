"""Who can read the bot's files, and what is left in them after /forget."""

import json
import os
import shutil
import sqlite3
import stat
import time
from contextlib import closing

import pytest

from bot.demo.world import User
from storage import rebuilding, schema
from storage.database import Database
from tests.operations.test_maintenance import command
from tests.support.keyboards import button
from tests.support.program import DATA, until
from tests.support.screens import forget
from tests.support.stage import deal, moment
from tests.support.tournaments import WIN, enter_daily

ID = 987654321
SECRETS = ("Забудьменя", "forget_me", "тайнаяфраза")
SERVICE = 12345

# Every column that can hold a person's id is emptied of it by /forget, or is listed here.
KEPT = {
    "players.id": "the wallet stays, so that starting chips are not paid twice",
    "erasure_requests.player_id": "so that a restore can erase them again",
    "transfers.player_id": "the ledger is never edited",
    "scores.player_id": "hidden until they play again, so that erasing is no way out of a loss",
    "entries.player_id": "nameless, so that nobody enters twice and others keep their places",
    "tables.chat_id": "their own tables stay, emptied, so that the buttons in the chat work",
    "chats.id": "the settings of their own table",
    "command_lists.chat_id": "their chat's list of commands follows the language, which stays",
    "command_list_checks.chat_id": "the same, until Telegram has taken that list",
    "restraints.user_id": "a group's bar or mute",
    "tournaments.starter": "only its starter can end a tournament",
    "announcements.author": "an admin's announcement is the operator's, and not their own",
}
# These hold only the ids of groups.
OF_GROUPS = {
    "followers.chat_id",
    "group_activity.chat_id",
    "litter.chat_id",
    "member_news.chat_id",
    "pins.chat_id",
    "restraints.chat_id",
    "scores.chat_id",
    "tournaments.chat_id",
    "visitors.chat_id",
}


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(folder):
    return [path.name for path in folder.rglob("*") if stat.S_IMODE(path.stat().st_mode) & 0o077]


def found_on_disk(stage):
    content = b"".join(file.read_bytes() for file in stage.path.parent.glob("bot.db*"))
    spellings = {secret: (secret, json.dumps(secret)[1:-1]) for secret in SECRETS}
    return [secret for secret in SECRETS if any(s.encode() in content for s in spellings[secret])]


def leave_a_stale_copy(path, text):
    """Where SQLite leaves one when it moves a row: in the middle of a page."""
    with closing(sqlite3.connect(path)) as sql:
        ((page,),) = sql.execute("SELECT rootpage FROM sqlite_master WHERE name = 'followers'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096 + 2000)
        file.write(text.encode())


def columns(sql):
    query = """SELECT tables.name, columns.name
               FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table'"""
    return sql.execute(query).fetchall()


def holding_the_id(stage):
    with closing(sqlite3.connect(stage.path)) as sql:
        return {
            f"{table}.{column}"
            for table, column in columns(sql)
            if sql.execute(f'SELECT 1 FROM {table} WHERE instr("{column}", ?)', (ID,)).fetchone()
        }


def plant_a_row(sql, table, column):
    """A row of the player's, where any other value that is needed is a time that never comes."""
    needed = sql.execute(
        'SELECT name FROM pragma_table_info(?) WHERE pk OR "notnull" AND dflt_value IS NULL',
        (table,),
    )
    row = {name: 10**12 for (name,) in needed} | {column: ID}
    marks = ", ".join("?" * len(row))
    sql.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])


@pytest.fixture
async def veteran(stage, monkeypatch):
    """Has left their name, username and phrase wherever the bot keeps them."""
    to_json = User.to_json
    monkeypatch.setattr(
        User,
        "to_json",
        lambda user: to_json(user) | ({"username": SECRETS[1]} if user.id == ID else {}),
    )
    player = stage.person(ID, SECRETS[0])
    await player.send(f"/seed {SECRETS[2]}")
    await player.win()
    await player.lose()
    await deal([player.in_chat(stage.group(1)[0].chat)], "AS 9H KS KD")
    await (await enter_daily(player)).play(WIN)
    await player.send("/puzzle")
    return player


async def test_every_table_with_a_players_id_is_erased_or_listed(stage, veteran):
    """Tables are found in the schema, and given a row of the player's if play has left none."""
    # Today's puzzle would keep its marks, so that erasing gives no second attempt.
    await stage.jump_to(moment("2027-03-11 09:00"))
    filled = holding_the_id(stage)
    with closing(sqlite3.connect(stage.path)) as sql, sql:
        for table, column in columns(sql):
            personal = column in ("player_id", "user_id", "chat_id", "author", "starter")
            if personal and f"{table}.{column}" not in {*filled, *KEPT, *OF_GROUPS}:
                plant_a_row(sql, table, column)
    await forget(veteran)
    assert holding_the_id(stage) - KEPT.keys() == set()


async def test_nothing_erased_is_left_in_the_live_files(stage, veteran):
    waiting = {"update_id": 1, "message": {"from": veteran.user.to_json()}}
    stage.sql("INSERT INTO inbox VALUES (1, ?)", json.dumps(waiting))
    stage.sql("INSERT INTO set_aside SELECT 'rounds', id, 0, substr(record, 2) FROM rounds")
    stage.sql("INSERT INTO set_aside SELECT 'tables', id, 0, substr(state, 2) FROM tables")
    await veteran.send("/seed другая")
    assert found_on_disk(stage) == list(SECRETS)
    question = await veteran.send("/forget")
    second_tap = button(question, "button-forget-confirm")
    await veteran.press("button-forget-confirm", question)
    await veteran.press_data(second_tap, question)
    await veteran.send("/privacy")
    await until(lambda: not found_on_disk(stage), seconds=15)


async def test_a_large_database_is_rebuilt_at_the_start_after_an_erasure(
    stage, veteran, monkeypatch
):
    monkeypatch.setattr(rebuilding, "LARGEST_IN_PLAY", 0)
    await forget(veteran)
    # The second start follows no erasure, so it spends no time on rebuilding.
    for left in ([], [SECRETS[0]]):
        await stage.stop()
        leave_a_stale_copy(stage.path, SECRETS[0])
        await stage.start()
        assert found_on_disk(stage) == left


async def test_the_log_is_emptied_once_a_long_reader_lets_go(stage, veteran):
    with schema.inspect(stage.path):
        await forget(veteran)
        assert found_on_disk(stage)
    await until(lambda: not found_on_disk(stage), seconds=15)


async def test_the_start_after_a_kill_finishes_the_erasing(stage, veteran, monkeypatch):
    with monkeypatch.context() as before_the_kill:
        before_the_kill.setattr(Database, "scrub", lambda _: None)
        await forget(veteran)
    left = {file: file.read_bytes() for file in stage.path.parent.glob("bot.db*")}
    await stage.stop()
    for file, content in left.items():
        file.write_bytes(content)
    assert found_on_disk(stage)
    await stage.start()
    await until(lambda: not found_on_disk(stage), seconds=15)


async def test_a_first_start_makes_nothing_that_others_can_read(stopped_stage, tmp_path):
    stage = stopped_stage
    await stage.start(database_path=tmp_path / "data" / "bot.db")
    await stage.wait(5)
    made = {path.name for path in tmp_path.glob("data/**/*")}
    assert made >= {"bot.db-wal", "bot.db-shm", "bot.db.generation", "bot-2027-03-10.db"}
    assert "data" not in open_to_others(tmp_path)
    assert open_to_others(tmp_path / "data") == []


async def test_an_upgrade_closes_the_files_that_it_finds(stopped_stage, tmp_path):
    stage = stopped_stage
    (tmp_path / "backups").mkdir(0o700)
    for name in ("bot.db", "bot.db.replaced-1", "backups/bot-2027-03-09.db"):
        shutil.copyfile(DATA / "format-1.db", tmp_path / name)
    for name in ("bot.db.lock", "bot.db.generation", "bot.db.notes"):
        (tmp_path / name).touch()
    await stage.start()
    await stage.wait(5)
    assert open_to_others(tmp_path) == ["bot.db.notes"]


@pytest.mark.parametrize("keep", [0, 7])
async def test_copies_made_before_a_migration_or_a_restore_expire(stopped_stage, tmp_path, keep):
    ages = {"format-1.backup": 8, "replaced-20270101-1": 8, "format-7.backup": 6, "mine": 30}
    for ending, days in ages.items():
        (tmp_path / f"bot.db.{ending}").touch()
        made = time.time() - days * 24 * 60 * 60
        os.utime(tmp_path / f"bot.db.{ending}", (made, made))
    await stopped_stage.start(backup_keep=keep)
    await stopped_stage.wait(5)
    left = [ending for ending in ages if (tmp_path / f"bot.db.{ending}").exists()]
    assert left == ["format-7.backup", "mine"]


async def test_restore_replaces_the_target_of_a_link(stopped_stage, tmp_path):
    stage = stopped_stage
    volume = tmp_path / "volume"
    volume.mkdir()
    stage.path.symlink_to(volume / "real.db")
    await stage.start()
    player = stage.person(1)
    await player.win()
    await command(stage, "backup", tmp_path / "copy.db")
    await player.win()
    await stage.stop()
    assert (await command(stage, "restore", tmp_path / "copy.db"))[0] == 0
    assert stage.path.is_symlink()
    assert player.wallet == 1100
    assert [file.name for file in tmp_path.glob("bot.db*")] == ["bot.db"]
    assert list(volume.glob("backups/*.db"))


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
@pytest.mark.parametrize("has_database", [True, False])
async def test_restore_as_root_leaves_everything_to_the_service(stage, tmp_path, has_database):
    home = tmp_path / "service"
    path = home / "data" / "bot.db"
    home.mkdir()
    if has_database:
        path.parent.mkdir()
        shutil.copy(DATA / "format-1.db", path)
    for place in (home, *home.rglob("*")):
        os.chown(place, SERVICE, SERVICE)
    copy = shutil.copy(DATA / "format-1.db", tmp_path / "copy.db")
    assert (await command(stage, "restore", copy, database_path=path))[0] == 0
    assert {(each.stat().st_uid, each.stat().st_gid) for each in home.rglob("*")} == {
        (SERVICE, SERVICE)
    }
    assert open_to_others(path.parent) == []
