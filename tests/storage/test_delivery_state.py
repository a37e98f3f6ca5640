"""What an upgrade from format 13 makes of waiting letters, pins and chosen languages."""

import shutil
import sqlite3
from contextlib import closing

from storage import schema
from tests.support.program import ROOT
from tests.support.stored import Stored

OLD_REMINDER = '["Бонус",[[["Не напоминать","m:remind:off:a342b630",null,"",false]]],null,"","",""]'


def test_an_old_reminder_is_dropped_and_pins_and_lists_are_checked_again(tmp_path):
    path = shutil.copy(ROOT / "tests" / "data" / "format-13.db", tmp_path / "bot.db")
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute("INSERT INTO letters VALUES (NULL, 5, ?, NULL, 0, 0)", (OLD_REMINDER,))
        sql.execute("UPDATE players SET language = 'de' WHERE id = 7")
        sql.execute("""INSERT INTO chats VALUES (-3, 'torn'), (-4, '{"language":"en"}')""")
    schema.migrate(path)
    stored = Stored(path)
    assert [(letter.chat_id, letter.retried) for letter in stored.rows("letters")] == [(2, 1)] * 2
    assert {check.chat_id for check in stored.rows("command_list_checks")} == {7, -4}
    assert [(pin.chat_id, pin.wanted) for pin in stored.rows("pins")] == [(-100, 1)]
